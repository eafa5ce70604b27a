/** Things that are carried. A letter is a colour of the palette in sprites.ts. */
export const itemSprites = {
  apple: `
    ...B.ee
    ...Bee.
    .rrBrr.
    rprrrrr
    rprrrrR
    rrrrrrR
    .rrrrR.
    ..RRR..`,
  axe: `
    ..b..l.
    .gbglll
    .gbgllw
    ..bgllw
    ..b.llw
    ..b..l.
    ..b....
    ..b....
    ..b....
    ..B....
    ..B....`,
  bag: `
    ..t.tt.t.
    ...tttb..
    ...RRR...
    ..ttttb..
    .tcttttb.
    tctttttbb
    tcttttttb
    tttttttbb
    .bbbbbbb.`,
  ball: `
    ..rrr..
    .rprrr.
    rpwrrrr
    rrrrrrR
    rrrrrrR
    .rrrRR.
    ..RRR..`,
  bell: `
    .....BB.....
    ....yyyY....
    ...ywyyyY...
    ..ywyyyyYY..
    ..ywyyyyYY..
    ..yyyyyyYY..
    ..yyyyyyYY..
    .yyyyyyyyYY.
    yyyyyyyyyYYY
    YYYYYYYYYYYY
    .....GG.....`,
  belt: `
    ...yyyy...
    bbbybBybbb
    BBByBByBBB
    ...YYYY...`,
  book: `
    Rrrrrrrr.
    Rrryyyrr.
    Rrrrrrrr.
    Rrrryrrr.
    Rrryyyrr.
    Rrrryrrr.
    Rrrrrrrr.
    Rcwwwwwc.
    .RRRRRRR.`,
  boots: `
    tt...tt...
    bb...bb...
    bb...bb...
    bb...bb...
    bbbb.bbbb.
    bbbb.bbbbb
    BBBB.BBBBB`,
  bread: `
    ...tttttt...
    .ttcttcttct.
    ttcttcttcttb
    tttttttttttb
    btttttttttbb
    .bbbbbbbbbb.`,
  cloak: `
    ...llll...
    ..lgyygl..
    ..gggggG..
    .ggGggGgG.
    .ggGggGgG.
    .ggGggGgG.
    gggGggGggG
    ggGgggGggG
    G.GG.GG.GG`,
  coins: `
    ....yyy...
    ...ywyyy..
    ...YYYYY..
    yyyyyyyY..
    ywyyYYyyy.
    YYYYyywyyy
    yyyYYYYYYY
    YYY...YYY.`,
  egg: `
    ..ww..
    .wwwc.
    wwwwwc
    wwwwwc
    wwwwcc
    .cccc.`,
  fish: `
    ...UUU....
    .uuuuuuu.U
    uwkuUuUuUU
    aaaaaaaaUU
    .aaaaaa..U
    ...o......`,
  flower: `
    .ee.ee.
    eeeEeee
    eeEyEee
    .EeEeE.
    eeeEeee
    .ee.ee.
    ...E...
    ...EE..`,
  gem: `
    ..aaaa..
    .awwaau.
    awaaaauu
    .uaaauU.
    ..uauU..
    ...uU...`,
  helmet: `
    ...lll...
    .llwllgg.
    .lwlllgg.
    llllllggG
    GGGGGGGGG
    lg..g..gG
    lg..g..gG
    lg.....gG`,
  key: `
    .yyy......
    yw.yy.....
    y...yyyyyy
    yy.YY..Y.Y
    .YYY...Y.Y`,
  lantern: `
    ..GGG..
    .G...G.
    ..GGG..
    .GGGGG.
    .GywyG.
    .GywyG.
    .GyoyG.
    .GGGGG.
    GGGGGGG`,
  medal: `
    uu...uu
    .uu.uu.
    ..uUu..
    ..yyy..
    .ywyyY.
    .yyYyY.
    .yyyYY.
    ..YYY..`,
  mug: `
    .wwww...
    wwwwww..
    btbbbBbb
    btbbbB.b
    gggggG.b
    btbbbBbb
    btbbbB..
    gggggG..`,
  mushroom: `
    ..aaaaa..
    .awaaaaa.
    aaaaawaau
    awaaaaauu
    .uuuuuuu.
    ...wwl...
    ...wwl...
    ..wwwl...`,
  parcel: `
    .ttttRtttt
    cccccRcccb
    tttttRtttb
    RRRRRRRRRR
    tttttRtttb
    tttttRtttb
    bbbbbRbbbb`,
  potion: `
    ..bbb..
    ..ala..
    ..ala..
    .allla.
    aweeeea
    aweeeEa
    aeeeEEa
    .aEEEa.`,
  rod: `
    ......tw
    .....t.w
    .....t.w
    ....t..w
    ....t..w
    ...b...r
    ...b...w
    ..b.....
    ..bg....
    .B......
    .B......`,
  seeds: `
    ...c....
    .c.t..c.
    .t....t.
    ...c.c..
    c..t.t.c
    t......t`,
  shield: `
    ..ggggg..
    .guuwuug.
    guuuwuuUg
    guuyyyuUg
    gwwywYwwg
    guuyYYUUg
    guuuwUUUg
    .gUUwUUg.
    ..GGGGG..`,
  shirt: `
    .uuu..uuu.
    uuuuccuuuU
    uuuuuuuuUU
    uu.uuuu.UU
    ...uuuU...
    ...BByB...
    ..uuuuuU..
    ..uuuuUU..`,
  staff: `
    .tt.
    t..b
    t.tb
    .tb.
    .tb.
    .t..
    .t..
    .b..
    .t..
    .t..
    .b..
    .t..
    .t..
    .b..`,
  sword: `
    ..w..
    ..wg.
    .lwg.
    .lwg.
    .lwg.
    .lwg.
    .lwg.
    .lwg.
    yyyYY
    ..B..
    ..B..
    ..y..`,
  trousers: `
    BBByBBB
    bbbbbbB
    bbbbbbB
    bbb.bbB
    bbB.bbB
    bbB.bbB
    bbB.bbB
    ttt.ttt`,
  wheat: `
    y...y...y..
    yY.yyY.yY.y
    yY.yYY.yY.Y
    .Y.yY.yYYyY
    .t..t..t.Y.
    .t..t.t..t.
    ..t.t.t.t..
    ..t.t.t.t..
    ...ttttt...
    ...bbbbb...
    ..t.t.t.t..`,
  worm: `
    ..pp....p
    .p..p...p
    p...p..p.
    p....pp..`,
};
