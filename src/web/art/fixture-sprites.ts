/** Things that stand still. A letter is a colour of the palette in sprites.ts. */
export const fixtureSprites = {
  button: `
    .gggggg.
    glllllgG
    glyyyYgG
    glywyYgG
    glyyYYgG
    gggggggG
    .GGGGGG.
    ...bB...
    ...bB...
    ...bB...`,
  buttonPressed: `
    .gggggg.
    glllllgG
    glGGGGgG
    glGYYYgG
    glGYYYgG
    gggggggG
    .GGGGGG.
    ...bB...
    ...bB...
    ...bB...`,
  chest: `
    .bbbbbbbbbbbb.
    btYttttttttYtb
    bbYbbbbbbbbYbB
    bbYbbbbbbbbYbB
    BBYBBByyBBBYBB
    bbybbbykbbbybB
    bbybbbYYbbbybB
    bbYbbbbbbbbYbB
    bbYbbbbbbbbYbB
    BBYBBBBBBBBYBB`,
  corpse: `
    .wwww.......
    wwwwww..w.w.
    wkwkww.wlwlw
    wwwwwllllll.
    .wlwl..w.w.w`,
  fire: `
    .....r....
    ....rr....
    ...rorr.r.
    .r.roorrr.
    .rrooyorr.
    .rooyyoor.
    .royywyor.
    ..oywwyo..
    bbBbbbbBbb
    .BbbBBbbB.`,
  fireFlicker: `
    ....r.....
    ....rr....
    .r.rror...
    .rrroorr..
    .rroyoorr.
    .rooyyoor.
    .roywyyor.
    ..oywwyo..
    bbBbbbbBbb
    .BbbBBbbB.`,
  lever: `
    rr........
    rpr.......
    .rb.......
    ..bb......
    ...bb.....
    ..ggbggg..
    .gllkklgG.
    .gggggggG.
    .GGGGGGGG.`,
  leverPressed: `
    ........rr
    .......rpr
    .......br.
    ......bb..
    .....bb...
    ..gggbgg..
    .gllkklgG.
    .gggggggG.
    .GGGGGGGG.`,
  mat: `
    tttttttttttttt
    tEEEEEEEEEEEEt
    tEeeeeeeeeeeEt
    tEeeeeyyeeeeEt
    tEeeeyYYyeeeEt
    tEeeeeyyeeeeEt
    tEeeeeeeeeeeEt
    tEEEEEEEEEEEEt
    tttttttttttttt`,
  millstone: `
    ..........b...
    ....llllllb...
    ..llllllllbl..
    .llglllllllll.
    llllllGGllglll
    lllgllkkllllll
    glllllllllllgG
    ggglllllllggGG
    ggggggggggGGGG
    .GgggggggGGGG.
    ...GGGGGGGG...`,
  oven: `
    ........GGG...
    ........gGG...
    ....ooooRGG...
    ..oorooooroR..
    .ooooorooooRR.
    .orooooooorRR.
    oooookkkkooRRR
    oorokkkkkkoRRR
    ooookkokkkrRRR
    orookoyorkoRRR
    ooookywyokoRRR
    lllllllllllggg
    gggggggggggGGG`,
  plate: `
    llllllllllll
    lggggggggggG
    lggGGGGGGggG
    lggGggggGggG
    lggGggggGggG
    lggGGGGGGggG
    lggggggggggG
    GGGGGGGGGGGG
    GGGGGGGGGGGG`,
  platePressed: `
    GGGGGGGGGGGG
    Gggggggggggg
    GggaaaaaaggG
    GggaggggaggG
    GggaggggaggG
    GggaaaaaaggG
    Gggggggggggg
    gggggggggggg`,
  plot: `
    ...bbbbbb...
    .bbtbbbbtbb.
    bbbbbBBbbbbb
    bBbbbbbbbBbb
    .BBBBBBBBBB.`,
  portal: `
    ....vvv....
    ...vlvvV...
    ..vlvvvvV..
    ..vlvavvV..
    .vlvavavVV.
    .vlvvavvVV.
    .vvvvavvVV.
    .vvvaaavVV.
    .vvvvavvVV.
    .vvvavavVV.
    .vvvvvvVVV.
    vvvvvvvVVVV
    gggggggGGGG`,
  ripples: `
    ...aaaaaa...
    .aa......aa.
    a...wwww...a
    a...wwww...a
    .aa......aa.
    ...aaaaaa...`,
  scarecrow: `
    ......BBB......
    .....BBBBB.....
    ...BBBrrrBBB...
    .....ccccc.....
    .....ckckc.....
    .....ccccc.....
    .....ycRcy.....
    y.uuuuuuuuuuu.y
    yyuuuuuruuuUUyy
    y..U.uuuuU.U..y
    .....uutuU.....
    .....uuuUU.....
    .....y.b.y.....
    .......b.......
    .......b.......
    .......B.......`,
  shoots: `
    e.e.....e.e
    .E..e.e..E.
    .E...E...E.
    .bbbbEbbbb.
    bBbbbbbbBbb`,
  sign: `
    ttttttttttttt
    tcccccccccccb
    tcBBcBBBcBBcb
    tcccccccccccb
    tcBBBBcBBBccb
    tcccccccccccb
    bbbbbbbbbbbbb
    .....bB......
    .....bB......
    .....bB......
    .....bB......`,
  stalks: `
    .e...e...e.
    .e..ee...e.
    ee...e..ee.
    .Ee..Ee..Ee
    .E..eE...E.
    eE...E..eE.
    .E...Ee..E.
    .E...E...E.
    bEbbbEbbbEb
    bBbbbbbbBbb`,
  stone: `
    ...lllg...
    .llllggg..
    .lllggggG.
    lllgggggGG
    lggggGggGG
    gggggggGGG
    .GGGGGGGG.`,
  table: `
    .tttttttttttt.
    tttttttttttttt
    tbbbtttttbbbtt
    tttttttttttttt
    bbbbbbbbbbbbbb
    .bB........bB.
    .bB........bB.
    .bB........bB.`,
  web: `
    l....l....l
    .l.lllll.l.
    ..l..l..l..
    .l.l.l.l.l.
    lllllllllll
    .l.l.l.l.l.
    ..l..l..l..
    .l.lllll.l.
    l....l....l`,
  well: `
    .....rrrrrrrr.....
    ...rrrRrrrRrrrr...
    .rrrRrrrRrrrRrrrr.
    rrRrrrRrrrRrrrRrrr
    RRRRRRRRRRRRRRRRRR
    ..bB..........bB..
    ..bBbbbbttbbbbbBg.
    ..bB....t.....bB.g
    ..bB....t.....bB..
    ..bB...bbb....bB..
    ..bBlllbbBllllbB..
    .lllUUUUUUUUUUlll.
    lllUUuuauuuuuUUlll
    llllUuuuuuauuUllll
    gllllllllllllllllG
    gggGggggGggggGggGG
    GGGGGGGGGGGGGGGGGG
    gGggggGggggGggggGG
    .GGGGGGGGGGGGGGGG.`,
};
