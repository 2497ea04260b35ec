// Elements that the map's page and the order page find and make.
window.part = (id) => document.getElementById(id);

window.make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

// An entry of the legend: a mark that the engine drew, and its words.
window.keyEntry = ([mark, words]) => {
  const innerHTML = `<svg viewBox="-18 -17 36 34" text-anchor="middle">${mark}</svg>`;
  return window.make("li", { innerHTML }, words);
};
