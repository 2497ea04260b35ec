unexplored: 7
drawn: [rogue-doc-shop, archaeotech-device, workshop, slag-furnace, synth-still, smelting-works, tunnels, toll-crossing, sludge-sea, refuse-drift, corpse-farm, drinking-hole, gambling-den, stinger-mould-sprawl, needle-ways, old-ruins, bone-shrine, generatorium, narco-den, wastes, tech-bazaar, collapsed-dome, promethium-cache]
territories:
  doc-1: {type: rogue-doc-shop, holder: кувалды, since: 2026-11-27, former: saints}
  device-1: {type: archaeotech-device, holder: hush, since: 2026-10-08}
  workshop-1: {type: workshop, holder: brood, since: 2026-10-13}
  furnace-1: {type: slag-furnace, holder: hush, since: 2026-10-14}
  still-1: {type: synth-still, holder: vipers, since: 2026-11-05, former: coil}
  smelter-1: {type: smelting-works, holder: ловчие, since: 2026-10-20}
  tunnels-1: {type: tunnels, holder: rats, since: 2026-10-21}
  toll-1: {type: toll-crossing, holder: hush, since: 2026-10-22}
  sea-1: {type: sludge-sea, holder: кувалды, since: 2026-10-23}
  drift-1: {type: refuse-drift, holder: кувалды, since: 2026-10-27}
  farm-1: {type: corpse-farm, holder: hush, since: 2026-10-28}
  hole-1: {type: drinking-hole, holder: rats, since: 2026-10-29}
  den-1: {type: gambling-den, holder: ловчие, since: 2026-10-30}
  mould-1: {type: stinger-mould-sprawl, holder: ловчие, since: 2026-11-04}
  ways-1: {type: needle-ways, holder: brood, since: 2026-11-12}
  ruins-1: {type: old-ruins, holder: lanterns, since: 2026-11-17}
  shrine-1: {type: bone-shrine, holder: coil, since: 2026-11-20}
  generator-1: {type: generatorium, holder: ловчие, since: 2026-11-24}
  narco-1: {type: narco-den, holder: lanterns, since: 2026-11-25}
  wastes-1: {type: wastes, holder: rats, since: 2026-11-26}
  bazaar-1: {type: tech-bazaar, holder: coil, since: 2026-12-05}
  dome-1: {type: collapsed-dome, holder: кувалды, since: 2026-12-08, dice: 2}
  cache-1: {type: promethium-cache, holder: ловчие, since: 2026-12-11}
