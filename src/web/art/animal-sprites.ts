/** Animals, facing east. A letter is a colour of the palette in sprites.ts. */
export const animalSprites = {
  cat: `
    o......o..o
    o......oooo
    .o.....okok
    .ooYoYooopo
    .ooYoYooww.
    .oooooooow.
    .oo....oo..
    .ww....ww..`,
  chicken: `
    .....rr..
    .....www.
    w....wkwy
    ww..wwwr.
    wwlwwwww.
    wwwglwww.
    .wlwwlww.
    ..wwwww..
    ...y.y...`,
  dog: `
    .........bbb..
    b.......Bbbbb.
    b.......Bbkbtk
    .bbbbbbbBbbttt
    .bbtbbbbrrr.p.
    .bbbbbtbbbt...
    .bbbbbbbbtt...
    .bB.B..bB.B...
    .tt.t..tt.t...`,
  frog: `
    ....ee.ee
    ...ewkewk
    .eeeeeeee
    eeEeeeRRR
    eEEeeccc.
    EEEE.EE.E`,
  rabbit: `
    ......c.c.
    ......cpc.
    ......cpc.
    ......cccc
    ..ccccckcp
    .ccccccccc
    wctccccww.
    wcttcccw..
    .tttt.cc..`,
  rat: `
    .......pp...
    ...ggggpg...
    p.ggggggrgg.
    p.gggggggggp
    .pGGGGGGG...
    ...p...p....`,
  slug: `
    .........k.k
    .........e.e
    ....vvv..eee
    ..evvpvveeee
    .eeeeeeeeeee
    eEEEEEEEEEE.`,
  spider: `
    ....VVVVV.....
    ...VvvVVVV....
    .G.VvVrVVVGG.G
    G.GVVVVVVGrGr.
    G.G.VVVVGGGGGG
    G.G.G..G.Gw.wG
    G.G.G..G.G...G`,
  wolf: `
    ...........g.g..
    ...........gggg.
    gg........ggrggg
    lggggggggggglllk
    .lgGGGGGGgglllw.
    ..gggggggggll...
    ..gggggggglll...
    ..ggG.G..ggG....
    ..gG..G..gG.G...
    ..ll..g..ll.g...`,
};
