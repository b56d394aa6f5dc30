// Everything that moves faces right, and is mirrored to go left.
import { frames } from '../../game/art/sprite';

/** The part of the plane that a 7 by 13 hit box covers. Its wing tips are forgiven. */
export const PLANE_BODY = { x: 3, y: 1, width: 7, height: 13 };

/** Banking left, level, and banking right. */
export const PLANE = frames(`
  ......k......  ......k......  ......k......
  .....krk.....  .....krk.....  .....krk.....
  .....kwk.....  .....kwk.....  .....kwk.....
  ....klwwk....  ....kwwlk....  ....kwwlk....
  ....kcbwk....  ....kwclk....  ....kwcbk....
  ....kbBwkk...  ...kkwblkk...  ...kkwbBk....
  ...klgwwwwk..  ..kywwwllYk..  ..kwwwwglk...
  ..kYlgwwwyyk.  .kyywwwllYYk.  .kyywwwglYk..
  ..kRggwwllrk.  krwwlwwlgllRk  .krllwwggRk..
  ..kkkgwwkkkk.  kkkkkwwlkkkkk  .kkkkwwgkkk..
  .....kwk.....  .....kwk.....  .....kwk.....
  ....kgwwk....  ....kwwlk....  ....kwwgk....
  ....kRrwrk...  ...krwrlRk...  ...krwrRk....
  ....kkdkkk...  ...kkkdkkk...  ...kkkdkk....
`);

export const FLAME = frames(`
  .y.  ywy  ywy  owo
  .o.  .y.  oyo  oyo
  ...  .o.  .o.  .y.
  ...  ...  .r.  .o.
  ...  ...  ...  .r.
`);

export const [SHOT] = frames(`
  ww
  ww
  yy
  yy
  oo
`);

const SHIP = frames(`
  ......kk..k.........  ......kk..k.........
  .....krrkkwkk.......  .....krrkkwkk.......
  ....kkddkwwwwk.kkkk.  ....kkddkwwwwk.kkkk.
  ...kwwwwwwbwbkkgdkk.  ...kwwwwwwbwbkkgdkk.
  kkkklbllblllllkddkkk  kkkklbllblllllkddkkk
  kgggggggggggggggggdk  kgggggggggggggggggdk
  .kRRRRRRRRRRRRRRRRk.  .kRRRRRRRRRRRRRRRRk.
  wcwkkkkkkkkkkkkkkwwc  cwckkkkkkkkkkkkkkcww
`);

const HELICOPTER = frames(`
  ..llllwlllll  .....lwwl...
  ......kk....  ......kk....
  .k...kppkk..  .k...kppkk..
  kwk.kpppcck.  kpk.kpppcck.
  kpkkpppbcwck  kwkkpppbcwck
  kPPPPpppbbck  kPPPPpppbbck
  .kkkkPPPPPk.  .kkkkPPPPPk.
  .....kkkkk..  .....kkkkk..
  ....lllllll.  ....lllllll.
`);

const JET = frames(`
  .kk.........  .kk.........
  .krk...kkk..  .krk...kkk..
  .krrkkkccbk.  .krrkkkccbk.
  oyRrrrrrrrwk  .oRrrrrrrrwk
  .kkRwwwRRkk.  .kkRwwwRRkk.
  ..kwwkkkk...  ..kwwkkkk...
`);

const DEPOT = frames(`
  ..kkkkkkkk..  ..kkkkkkkk..
  .kwwwddwwlk.  .kwwwyywwlk.
  kwwwwggwwllk  kwwwwggwwllk
  klwwwwwwllgk  klwwwwwwllgk
  krllllllggRk  krllllllggRk
  krorrrrrrRRk  krorrrrrrRRk
  krorrrrrrRRk  krorrrrrrRRk
  kwwwwwwwwllk  kwwwwwwwwllk
  kwwwRRRRwllk  kwwwRRRRwllk
  kwwwRRwwwllk  kwwwRRwwwllk
  kwwwRRRwwllk  kwwwRRRwwllk
  kwwwRRwwwllk  kwwwRRwwwllk
  kwwwRRwwwllk  kwwwRRwwwllk
  kwwwwwwwwllk  kwwwwwwwwllk
  krorrrrrrRRk  krorrrrrrRRk
  krorrrrrrRRk  krorrrrrrRRk
  krrrrrrrRRRk  krrrrrrrRRRk
  kkRRRRRRRRkk  kkRRRRRRRRkk
  kykkkkkkkkYk  kykkkkkkkkYk
  kyyddyyddYYk  kyyddyyddYYk
  ckkkkkkkkkkw  wkkkkkkkkkkc
  .wc.cwwc.cc.  .cwwc..cwcw.
`);

/** Two frames of each thing that can be shot, the size of its hit box. */
export const THINGS = { ship: SHIP, helicopter: HELICOPTER, jet: JET, depot: DEPOT };

/** A house, a broad tree, two firs and some boulders. */
export const SCENERY = frames(`
  .........kk...  ....FFFFF.....  ...F..........  ..............
  ..kkkkkkkgkk..  ..FFeeeeEFF...  ..FeF.....F...  ..............
  .krorrrrrdrRk.  .FeeeeeeEEEF..  ..FeF....FeF..  ....kkkk......
  krorrrrrrrrRRk  .FeeeEeeEEEF..  .FeEEF...FeF..  ...kllllk.....
  krrrrrrrrrRRRk  FeeEEeeEEEEFF.  .FeEFF..FeEEF.  ..klwllggk....
  kRRRRRRRRRRRRk  FEeeEEEEEFEFF.  FeeEEEF.FeEFF.  ..kllllggk....
  .kttttttttttk.  .FEEEEFEEEFF..  FeEEFFFFeeEEEF  .klllgggdkkk..
  .kwbcwwNNwwtk.  ..FFEFFFFFF...  .FFNFFsFeEEFFF  .klggggdkllgk.
  .kwBbwwNNwwtks  ....FFNFFsss..  ..sNsss.FFNFFs  .kgggdddklgdks
  .kwwwwwNNwttks  ....snNsssss..  ...sss...sNsss  ..kkkkkkkkkkss
  .kkkkkkkkkkkss  ....nnNNsss...  ..........sss.  ...sssssssss..
  ..sssssssssss.  ..............  ..............  ..............
`);

/** Eight pixels of bridge, to repeat across the water: whole, cracked, and about to fall. */
export const BRIDGE = frames(`
  kkkkkkkk  kkkkkkkk  kkk...kk
  rorrrorr  rorrkorr  rok..kRr
  RkRRRkRR  RkRkRkRR  RkRkkkRk
  dddddddd  dddkdddd  ddkokddd
  gggggggg  ggdkgggg  gdkyokdg
  gggggggg  gggdkggg  gk.kkdgg
  wwwwgggg  wwwwkdgg  wk..kggd
  gggggggg  gggkgkgg  gdkkdkdk
  gggggggg  ggkgggdg  kgdkggk.
  dddddddd  dddddddd  dkddkdk.
  rorrrorr  rorrrRkr  rRk.kRrk
  RkRRRkRR  RkRRRkRR  Rk...kRR
  kkkkkkkk  kkkkkkkk  kk....kk
  sdgkssss  sdgkssss  sdk..sss
  skkkssss  skkkssss  skk..sss
  .cwc....  .cwc....  .cw.....
`);

/** Eight pixels of the road that leads to a bridge. */
export const [ROAD] = frames(`
  nnnnnnnn
  tttntttt
  tttttttt
  dddddddd
  gggggggg
  gggggggg
  wwwwgggg
  gggggggg
  gggggggg
  dddddddd
  tttttttt
  ttttttnt
  nnnnnnnn
  ssssssss
  ........
  ........
`);

export const [LIFE] = frames(`
  ...r...
  ...w...
  ..wcw..
  .ywwwy.
  rw.w.wr
  ...w...
  ..rwr..
`);
