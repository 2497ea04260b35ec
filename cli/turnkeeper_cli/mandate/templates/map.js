// The turn slider, the zoom buttons, and details of the hex that was tapped.
const part = (id) => document.getElementById(id);
const turn = () => FRAMES[part("slider").value];
let chosen = null;
let zoom = Math.max(1, Math.min(900, turn().size[0]) / part("frame").clientWidth);

function centre(hex) {
  const { columns, origin, pointy, step } = turn();
  const [column, row, squeeze] = [hex % columns, Math.floor(hex / columns), Math.sqrt(3) / 2];
  const x = pointy ? column + (row % 2) / 2 : column * squeeze;
  const y = pointy ? row * squeeze : row + (column % 2) / 2;
  return [origin[0] + x * step, origin[1] + y * step];
}

function letters(column) {
  const last = String.fromCharCode(65 + (column % 26));
  return column > 25 ? letters(Math.floor(column / 26) - 1) + last : last;
}

function show() {
  const { columns, hexes, picture, report, size, step, title } = turn();
  if (part("picture").getAttribute("src") !== picture) part("picture").src = picture;
  part("when").textContent = title;
  part("report").hidden = !report;
  part("report").href = report || "reports.html";
  part("sheet").style.width = `${zoom * 100}%`;
  part("sheet").style.aspectRatio = size[0] / size[1];
  part("ring").hidden = chosen === null || chosen >= hexes.length;
  if (part("ring").hidden) return;
  const [x, y] = centre(chosen);
  const place = letters(chosen % columns) + (Math.floor(chosen / columns) + 1);
  part("details").textContent = `${place}: ${turn().texts[hexes[chosen]]}`;
  part("ring").style.cssText =
    `left:${(100 * x) / size[0]}%;top:${(100 * y) / size[1]}%;width:${(120 * step) / size[0]}%`;
}

function rescale(factor) {
  const frame = part("frame");
  const ratio = Math.min(Math.max(zoom * factor, 1), 24) / zoom;
  const middle = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
  zoom *= ratio;
  show();
  frame.scrollTo(middle[0] * ratio - frame.clientWidth / 2, middle[1] * ratio - frame.clientHeight / 2);
}

part("picture").addEventListener("click", (event) => {
  const box = part("picture").getBoundingClientRect();
  const scale = turn().size[0] / box.width;
  const [x, y] = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  let least = turn().step * 0.6;
  turn().hexes.forEach((_, hex) => {
    const [a, b] = centre(hex);
    if (Math.hypot(a - x, b - y) < least) [chosen, least] = [hex, Math.hypot(a - x, b - y)];
  });
  show();
});
part("slider").addEventListener("input", show);
part("larger").addEventListener("click", () => rescale(1.5));
part("smaller").addEventListener("click", () => rescale(1 / 1.5));
show();
