layout: pointy
legend:
  "~": {name: Water, name_ru: Вода, colour: "#b9d6e8"}
  ".": {name: Plains, name_ru: Равнина, colour: "#f1ecd6"}
  f: {name: Forest, name_ru: Лес, colour: "#d3e0bf"}
  h: {name: Hills, name_ru: Холмы, colour: "#ebdcb4"}
  m: {name: Mountains, name_ru: Горы, colour: "#dcc09c"}
terrain: |
  --| A   B   C   D   E   F   G   H   I   J   K   L   M   N   O   P   Q   R   S   T   U   V   W   X   Y   Z   AA  AB  AC  AD  AE  AF  AG  AH  AI  AJ  AK  AL  AM  AN  AO  AP  AQ  AR  AS  AT  AU  AV  AW  AX  AY  AZ  BA  BB  BC  BD  BE  BF  BG  BH
  01| ~   ~   ~   ~   ~   ~   ~   m   m   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   f   h   m   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~
  02|   ~   ~   ~   ~   ~   h   m   m   h   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   .   h   ~   ~   ~   ~   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~
  03| ~   ~   .   .   .   h   m   m   h   f   ~   ~   ~   ~   ~   ~   ~   ~   .   .   f   h   f   f   f   .   ~   ~   ~   ~   ~   ~   ~   f   .   .   .   .   f   f   ~   .   .   .   ~   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~
  04|   ~   ~   f   f   f   h   m   m   h   f   ~   .   .   ~   ~   ~   ~   .   .   .   .   f   f   f   f   .   ~   ~   ~   ~   ~   ~   f   f   .   .   .   .   f   f   .   .   .   .   .   .   .   .   .   .   .   .   h   h   h   h   m   ~   ~   ~
  05| ~   ~   .   f   f   .   h   m   h   f   f   .   .   .   ~   ~   .   .   .   .   .   f   f   f   f   f   ~   ~   ~   ~   ~   ~   h   f   .   .   .   .   .   f   .   .   .   .   .   .   .   .   .   .   .   .   .   .   h   m   m   ~   ~   ~
  06|   ~   ~   .   .   .   h   h   h   f   f   f   .   .   h   h   h   .   .   .   .   .   .   .   f   .   .   ~   ~   ~   ~   ~   h   f   .   .   .   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   .   h   m   m   ~   ~   ~
  07| ~   .   .   .   .   .   f   h   f   f   f   .   .   h   m   h   h   h   h   h   .   .   .   .   .   .   ~   ~   ~   ~   ~   ~   h   .   .   .   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   m   ~   ~   ~   ~
  08|   ~   .   .   .   .   .   f   .   .   .   .   f   h   h   m   m   m   m   m   h   h   h   h   h   h   h   ~   ~   ~   ~   ~   h   .   .   .   .   .   .   .   .   .   .   ~   ~   .   .   f   f   f   f   f   f   f   f   h   m   ~   ~   ~   ~
  09| .   .   .   h   h   .   .   .   .   .   .   .   h   h   ~   m   m   m   m   m   m   m   m   m   m   m   m   ~   ~   ~   ~   h   h   .   .   .   .   .   .   .   .   ~   ~   ~   ~   .   .   f   f   h   f   f   f   f   f   m   ~   ~   ~   ~
  10|   .   .   .   h   h   .   .   .   f   f   h   h   h   m   m   m   h   h   h   h   h   h   h   h   h   m   m   ~   ~   ~   h   .   .   .   .   .   .   .   .   .   .   ~   ~   ~   .   f   .   .   .   f   f   f   f   f   .   h   ~   ~   ~   ~
  11| .   .   .   h   h   h   h   h   h   h   h   m   m   m   m   m   h   f   f   f   f   h   h   h   h   h   h   ~   ~   ~   ~   .   .   f   f   f   f   .   .   .   .   .   ~   ~   ~   f   .   .   .   .   f   f   f   f   .   .   .   ~   ~   ~
  12|   .   .   .   h   h   h   m   m   m   m   m   m   m   m   m   h   f   f   f   f   .   .   .   .   f   f   ~   ~   ~   ~   ~   ~   f   f   f   f   f   f   .   .   .   .   ~   ~   f   f   .   .   .   f   f   f   f   .   .   .   .   ~   ~   ~
  13| .   .   .   f   h   m   m   m   m   m   m   m   m   m   m   h   f   f   f   f   .   .   .   .   f   f   ~   ~   ~   ~   ~   ~   f   f   f   f   f   f   f   f   f   f   f   f   f   f   f   f   .   f   f   f   f   .   .   .   .   ~   ~   ~
  14|   ~   ~   .   f   h   h   m   m   m   m   h   h   m   m   h   f   f   f   f   .   .   .   .   .   f   f   ~   ~   ~   ~   ~   ~   ~   f   f   f   f   f   f   f   f   f   f   f   f   f   f   f   f   f   f   f   .   .   .   .   ~   ~   ~   ~
  15| ~   ~   .   f   f   f   h   m   h   h   .   .   .   .   f   f   f   f   f   .   .   .   .   .   f   .   ~   ~   ~   ~   ~   ~   ~   .   f   f   f   f   f   f   f   f   h   f   f   f   f   f   f   f   f   f   f   .   .   .   ~   ~   ~   ~
  16|   ~   ~   f   f   f   f   h   h   .   .   .   .   .   f   f   f   f   f   f   .   .   .   .   .   f   ~   ~   ~   ~   ~   ~   ~   ~   .   f   f   f   f   f   h   h   h   h   f   f   f   f   f   f   f   f   f   .   .   .   .   ~   ~   ~   ~
  17| ~   ~   ~   f   f   f   f   h   f   f   f   f   f   f   f   f   f   f   f   .   .   .   ~   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   .   f   f   h   h   h   h   h   h   f   f   f   f   .   f   f   f   .   h   h   .   ~   ~   ~   ~
  18|   ~   ~   ~   ~   f   f   f   f   f   f   f   f   f   f   f   f   f   f   f   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   h   h   h   h   h   f   f   f   f   .   .   .   .   .   .   .   .   .   ~   ~   ~   ~
  19| ~   ~   ~   ~   f   f   f   ~   f   f   f   f   f   f   f   f   f   f   f   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   f   f   f   f   f   f   f   f   f   .   .   .   .   .   .   .   .   ~   ~   ~   ~
  20|   ~   ~   ~   ~   f   f   f   f   f   f   f   f   f   f   .   .   .   .   .   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   f   f   f   .   .   .   .   .   f   f   f   .   .   .   .   .   .   h   ~   ~   ~   ~
  21| ~   ~   ~   ~   ~   f   f   ~   f   f   f   f   f   f   .   .   .   .   h   .   .   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   f   f   f   .   .   .   .   h   h   f   f   f   .   .   .   .   .   .   ~   ~   ~   ~
  22|   ~   ~   ~   ~   ~   f   f   f   f   f   f   f   f   .   .   .   .   h   .   .   .   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   f   .   .   .   .   .   h   f   f   f   ~   ~   ~   ~   ~   .   .   ~   ~   ~   ~
  23| ~   ~   ~   ~   f   .   .   ~   .   ~   ~   h   f   f   .   ~   .   .   .   .   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   .   .   .   .   .   f   f   f   .   ~   ~   ~   ~   ~   ~   ~   ~   ~
  24|   ~   ~   ~   ~   .   .   .   ~   ~   ~   ~   h   f   .   ~   .   .   .   .   .   .   ~   ~   f   f   f   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   .   .   .   .   .   f   f   f   .   ~   ~   ~   .   ~   ~   ~   ~   ~
  25| ~   ~   ~   ~   .   .   .   .   ~   ~   ~   ~   m   h   ~   ~   .   .   f   f   .   .   ~   ~   f   .   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   .   .   .   .   f   f   f   .   .   ~   ~   .   ~   ~   ~   ~   ~
  26|   ~   ~   ~   .   .   .   .   .   .   h   m   m   m   h   ~   ~   .   f   f   .   .   .   .   f   f   .   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   .   .   .   .   f   f   .   .   .   ~   .   .   ~   ~   ~   ~   ~
  27| ~   ~   ~   .   .   .   f   .   .   .   h   h   h   h   h   ~   ~   .   f   f   .   .   .   f   f   f   f   h   m   m   h   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   .   .   .   .   .   h   h   h   h   h   h   h   .   .   f   ~   ~   ~   ~
  28|   ~   ~   ~   .   .   f   f   .   .   .   .   f   f   .   .   .   .   f   f   .   .   .   .   f   f   f   f   h   h   h   .   .   ~   .   ~   ~   ~   ~   ~   ~   ~   .   .   .   h   h   h   m   m   m   m   h   h   f   f   ~   ~   ~   ~   ~
  29| ~   ~   ~   h   .   f   f   .   .   .   .   .   f   f   .   .   .   f   f   f   .   m   .   f   f   f   f   f   h   f   f   .   .   .   ~   ~   ~   ~   ~   ~   ~   .   .   h   h   m   m   m   m   m   m   m   m   h   f   f   ~   ~   ~   ~
  30|   ~   ~   h   h   .   f   .   .   .   .   .   f   f   .   .   .   .   .   .   .   h   h   .   f   f   f   f   f   f   f   .   .   .   .   .   ~   ~   ~   ~   ~   ~   .   .   .   h   h   m   m   m   m   m   m   h   .   .   ~   ~   ~   ~   ~
  31| ~   ~   ~   h   f   .   .   .   .   .   .   f   f   f   .   .   .   .   .   .   h   m   h   .   f   f   f   f   h   .   .   .   .   .   .   .   ~   ~   ~   ~   ~   .   .   .   .   .   h   h   h   h   h   h   h   h   .   .   ~   ~   ~   ~
  32|   ~   ~   ~   h   .   .   .   .   .   .   .   f   f   .   .   .   .   .   h   h   m   h   .   .   f   .   .   .   h   .   .   .   .   .   .   .   ~   ~   ~   ~   ~   ~   .   .   .   .   .   f   f   f   f   h   h   .   .   .   ~   ~   ~   ~
  33| ~   ~   ~   ~   h   .   .   .   .   .   .   f   f   f   .   .   h   h   h   m   m   m   .   .   .   .   .   .   h   .   .   .   .   .   .   .   .   .   ~   ~   ~   ~   ~   .   .   .   .   f   f   f   f   f   f   .   .   .   .   ~   ~   ~
  34|   ~   ~   ~   h   .   .   .   .   .   .   .   f   f   .   .   .   h   m   m   m   m   h   .   .   .   .   .   h   h   .   .   .   .   .   .   .   ~   ~   ~   ~   ~   ~   .   .   .   .   f   f   f   f   f   f   .   .   .   .   ~   ~   ~   ~
  35| ~   ~   ~   h   h   .   f   f   .   .   .   f   f   .   .   .   .   h   h   h   m   m   h   .   .   .   .   .   h   h   h   .   .   .   .   .   ~   ~   ~   ~   ~   ~   ~   f   f   f   f   f   f   f   f   f   f   .   .   .   ~   ~   ~   ~
  36|   ~   ~   ~   h   h   f   f   f   f   h   h   f   .   .   ~   ~   ~   ~   h   h   m   h   .   .   .   .   .   h   h   h   h   h   h   h   h   ~   ~   ~   ~   ~   ~   ~   ~   h   h   h   f   f   f   f   f   f   .   .   .   .   ~   ~   ~   ~
  37| ~   ~   ~   .   h   ~   .   f   h   h   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   h   .   .   .   f   h   m   m   h   h   h   m   m   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   m   h   f   .   .   f   f   .   .   .   .   ~   ~   ~   ~
  38|   ~   ~   ~   ~   ~   ~   ~   h   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   f   h   m   m   h   h   h   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~
  39| ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   m   h   h   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~
  40|   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~   ~
glow: |
  --| A   B   C   D   E   F   G   H   I   J   K   L   M   N   O   P   Q   R   S   T   U   V   W   X   Y   Z   AA  AB  AC  AD  AE  AF  AG  AH  AI  AJ  AK  AL  AM  AN  AO  AP  AQ  AR  AS  AT  AU  AV  AW  AX  AY  AZ  BA  BB  BC  BD  BE  BF  BG  BH
  01| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -1  0   -1  -2  -2  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  02|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -1  -1  -2  -3  -3  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  03| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  -2  -3  -4  -4  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0
  04|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -3  -3  -2  -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0
  05| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -2  -2  -1  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0
  06|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  -1  -1  -2  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0
  07| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0
  08|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0
  09| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0
  10|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  11| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  12|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  13| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  14|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0
  15| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0
  16|   0   0   0   0   -1  -1  -1  -1  -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0
  17| 0   0   0   0   -1  -2  -2  -2  -1  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0
  18|   0   0   0   -1  -2  -3  -3  -2  -2  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -2  -1  -1  -1  -1  -1  -1  0   0   0   0   0   0   0   0
  19| 0   0   0   -1  -2  -3  -4  -3  -2  -3  -2  -1  0   0   0   -1  -1  -1  -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -2  -1  -1  -2  -2  -2  -2  -1  0   0   0   0   0   0   0
  20|   0   0   -1  -2  -3  -4  -3  -2  -2  -2  -1  0   0   0   -1  -2  -1  -2  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -2  -2  -1  -1  -2  -3  -3  -3  -2  -1  0   0   0   0   0   0   0
  21| 0   0   0   -1  -2  -3  -3  -2  -1  -1  -1  0   0   -1  -1  -2  -1  -2  -3  -3  -2  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -3  -2  -1  -2  -3  -4  -4  -3  -2  -1  0   0   0   0   0   0
  22|   0   0   0   -1  -2  -2  -2  -1  0   0   0   0   -1  -2  -2  -1  -2  -3  -4  -3  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -3  -3  -2  -1  -2  -3  -3  -3  -2  -1  0   0   0   0   0   0   0
  23| 0   0   0   0   -1  -1  -1  -1  0   0   0   0   0   -1  -1  -1  -1  -2  -3  -4  -3  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -4  -3  -2  -1  -1  -2  -2  -2  -2  -1  0   0   0   0   0   0   0
  24|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -3  -4  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -4  -3  -2  -1  0   -1  -1  -1  -1  -1  0   0   0   0   0   0   0   0
  25| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -4  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0
  26|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  -2  -3  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  27| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -2  -2  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  28|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -3  -2  -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  29| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -4  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  30|   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -4  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  31| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  32|   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -2  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  0   0   0   0   0   -1  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  33| 0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -2  -1  -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -1  0   0   0   0   0   -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  34|   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -3  -3  -2  -1  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  35| 0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -2  -1  -2  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  36|   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  -1  -2  -3  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  37| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -2  -2  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  38|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   -1  -1  -1  0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  39| 0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
  40|   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0   0
owners: |
  --| A   B   C   D   E   F   G   H   I   J   K   L   M   N   O   P   Q   R   S   T   U   V   W   X   Y   Z   AA  AB  AC  AD  AE  AF  AG  AH  AI  AJ  AK  AL  AM  AN  AO  AP  AQ  AR  AS  AT  AU  AV  AW  AX  AY  AZ  BA  BB  BC  BD  BE  BF  BG  BH
  01| .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  02|   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  03| .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   b   .   b   b   b   b   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  04|   .   .   a   a   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   b   b   b   b   b   b   b   .   .   .   .   .   .   .   .   c   c   c   c   .   .   .   .   .   .   .   .   .   d   d   d   d   d   d   d   d   d   d   .   .   .
  05| .   .   .   a   a   a   .   .   .   .   a   a   a   .   .   .   .   .   b   b   b   b   b   b   b   b   b   .   .   .   .   .   .   .   c   c   c   c   c   .   .   .   .   .   .   .   .   d   d   d   d   d   d   d   d   d   d   .   .   .
  06|   .   .   a   a   a   a   .   .   .   a   a   a   a   .   .   .   .   .   b   b   b   b   b   b   b   b   .   .   .   .   .   .   .   c   c   c   c   c   c   c   .   .   .   .   .   .   .   d   d   d   d   d   d   d   d   d   d   .   .   .
  07| a   a   a   a   a   a   a   a   a   a   a   a   a   a   .   .   .   .   b   b   b   b   b   b   b   b   .   .   .   .   .   .   .   .   c   c   c   c   c   c   c   .   .   .   .   .   .   .   d   d   d   d   d   d   d   d   d   .   .   .
  08|   a   a   a   a   a   a   a   a   a   a   a   a   a   .   .   .   .   b   b   b   b   b   b   b   b   b   .   .   .   .   .   c   c   c   c   c   c   c   c   c   .   .   .   .   .   .   .   .   d   d   d   d   d   d   d   d   .   .   .   .
  09| a   a   a   a   a   a   a   a   a   a   a   a   a   .   .   .   .   .   b   b   b   b   b   b   b   b   .   .   .   .   .   c   c   c   c   c   c   c   c   c   c   .   .   .   .   .   .   .   d   d   d   d   d   d   d   d   .   .   .   .
  10|   a   a   a   a   a   a   a   a   a   a   a   a   .   .   .   .   .   .   b   b   b   b   b   b   b   b   b   .   .   .   c   c   c   c   c   c   c   c   c   c   .   .   .   .   d   d   d   d   d   d   d   d   d   d   d   .   .   .   .   .
  11| a   a   a   a   a   a   a   a   a   a   a   a   a   .   .   .   .   .   b   b   b   b   b   b   b   b   b   .   .   .   .   c   c   c   c   c   c   c   c   c   .   .   .   .   d   d   d   d   d   d   d   d   d   d   d   d   .   .   .   .
  12|   a   a   a   a   a   a   a   a   a   a   a   a   a   .   .   .   .   .   b   b   b   b   b   b   b   b   .   .   .   .   .   .   c   c   c   c   c   c   c   c   c   .   d   d   d   d   d   d   d   d   d   d   d   d   d   .   .   .   .   .
  13| a   a   a   a   a   a   a   a   a   a   a   a   a   a   b   b   b   b   b   b   b   b   b   b   .   .   .   .   .   .   .   .   .   c   c   c   c   c   c   c   c   .   .   d   d   d   d   d   d   d   d   d   d   d   d   .   .   .   .   .
  14|   .   .   a   a   a   a   .   .   a   a   a   a   a   a   b   b   b   b   b   b   b   b   b   .   .   .   .   .   .   .   .   .   .   c   c   c   c   c   c   c   .   .   .   d   d   d   d   .   .   d   d   d   d   d   .   .   .   .   .   .
  15| .   .   a   a   a   a   .   .   .   a   a   a   a   a   a   b   b   b   b   b   b   b   .   .   .   .   .   .   .   .   .   .   .   c   c   c   c   c   c   c   c   .   .   .   .   d   .   .   .   d   d   d   d   d   .   .   .   .   .   .
  16|   .   .   a   .   .   .   .   .   .   .   a   a   a   a   b   b   b   b   b   b   b   .   .   .   .   .   .   .   .   .   .   .   .   c   c   c   c   c   c   c   c   .   .   .   .   .   .   .   .   d   d   d   d   .   .   .   .   .   .   .
  17| .   .   .   .   .   .   .   .   .   .   .   a   a   a   b   b   b   b   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   c   c   c   .   c   c   c   .   .   .   .   .   .   .   .   .   .   d   .   d   .   .   .   .   .   .   .
  18|   .   .   .   .   .   .   .   .   .   .   .   .   .   b   b   b   b   b   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   c   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  19| .   .   .   .   .   .   .   .   .   .   .   .   .   .   b   b   b   b   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  20|   .   .   .   .   .   .   .   .   .   .   .   .   .   .   b   b   b   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  21| .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  22|   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  23| .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   f   f   f   .   .   .   .   .   .   .   .   .   .
  24|   .   .   .   .   .   e   e   .   .   .   .   e   e   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   f   f   f   .   .   .   .   .   .   .   .   .   .
  25| .   .   .   .   .   e   e   e   .   .   .   e   e   e   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   .   .   .   .   .   .   .   .
  26|   .   .   .   .   e   e   e   e   .   e   e   e   e   e   .   .   .   .   .   .   .   .   .   .   g   g   g   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   .   .   .   .   .   .
  27| .   .   .   .   e   e   e   e   e   e   e   e   e   e   e   .   .   .   .   .   .   .   .   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   .   .   .   .   .
  28|   .   .   .   .   e   e   e   e   e   e   e   e   e   e   .   .   .   .   .   .   .   .   .   g   g   g   g   g   .   g   g   .   .   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   f   f   f   .   .   .   .   .
  29| .   .   .   .   .   e   e   e   e   e   e   e   e   e   .   .   .   .   .   .   .   g   g   .   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   f   f   f   .   .   .   .   .
  30|   .   .   .   .   e   e   e   e   e   e   e   e   e   e   .   .   .   .   .   g   g   g   g   .   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   f   f   .   .   .   .   .   .
  31| .   .   .   .   .   e   e   e   e   e   e   e   e   e   .   .   .   .   .   g   g   g   g   .   g   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   f   .   .   .   .   .   .   .
  32|   .   .   .   .   .   e   e   e   e   e   e   e   e   .   .   .   .   .   g   g   g   g   g   g   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   .   .   .   .   .   .   .   .
  33| .   .   .   .   e   e   e   e   e   e   e   e   e   e   .   .   .   .   .   g   g   g   g   g   g   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   f   f   f   .   .   .   .
  34|   .   .   .   e   e   e   e   e   e   e   e   e   e   .   .   .   .   .   .   g   g   g   g   g   g   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   f   f   f   f   .   .   .   .
  35| .   .   .   e   e   e   e   e   e   e   e   e   e   .   .   .   .   .   .   .   .   g   g   g   g   g   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   f   f   f   f   .   .   .
  36|   .   .   e   e   e   e   e   e   e   e   e   e   .   .   .   .   .   .   .   .   .   g   g   g   g   g   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   f   f   f   f   f   f   f   f   f   f   f   .   .   .   .
  37| .   .   .   e   e   e   e   e   e   .   .   .   .   .   .   .   .   .   .   .   .   .   .   g   g   g   g   g   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   .   f   f   f   .   .   f   .   f   f   f   .   .   .   .
  38|   .   .   .   e   e   e   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   g   g   g   g   g   g   g   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  39| .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  40|   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
deposits:
  C4: noctilite
  BB4: blood-of-creation
  D5: heart-eater
  AR5: copper
  U6: heart-eater
  BB6: heart-eater
  F7: forged-oak
  V7: mirite
  AZ7: assula
  F8: copper
  AN8: heart-eater
  F9: blood-of-creation
  J9: assula
  V9: copper
  AH9: mirite
  AI9: forged-oak
  U10: blood-of-creation
  AA10: imperial-metal
  AL10: copper
  AZ10: threads-of-fate
  G11: threads-of-fate
  AA11: noctilite
  AG11: assula
  AJ11: blood-of-creation
  AL11: threads-of-fate
  AX11: forged-oak
  AZ11: blood-of-creation
  M12: threads-of-fate
  V12: threads-of-fate
  AS12: threads-of-fate
  AY12: copper
  O13: blood-of-creation
  X13: forged-oak
  AR13: blood-of-creation
  AU13: imperial-metal
  D14: mirite
  K14: imperial-metal
  L14: blood-of-creation
  U15: assula
  AS15: threads-of-fate
  AY15: mirite
  AH17: noctilite
  BA17: noctilite
  M18: copper
  AN18: imperial-metal
  Q20: threads-of-fate
  AY21: copper
  Q23: copper
  AQ23: copper
  AW23: threads-of-fate
  G26: mirite
  Y26: imperial-metal
  AZ26: noctilite
  S27: copper
  U27: copper
  X27: blood-of-creation
  AZ27: assula
  BC27: blood-of-creation
  G29: copper
  AG29: noctilite
  AU29: mirite
  I30: blood-of-creation
  AC30: copper
  AY30: copper
  AZ30: forged-oak
  I31: threads-of-fate
  AW31: threads-of-fate
  AY31: blood-of-creation
  K32: assula
  P32: threads-of-fate
  S32: threads-of-fate
  AA32: threads-of-fate
  J33: forged-oak
  N33: imperial-metal
  AC33: blood-of-creation
  X34: heart-eater
  G35: heart-eater
  AC35: forged-oak
  AE35: mirite
  H36: noctilite
  AA36: assula
  AY36: heart-eater
  D37: blood-of-creation
  AZ37: imperial-metal
starts: [F10, V11, AK11, BA11, H30, AX31, AB32]
