import { frames } from '../../game/art/sprite';

/** The part of the helicopter that a 9 by 7 hit box covers. Its tail and rotor tips are forgiven. */
export const HELICOPTER_BODY = { x: 5, y: 1, width: 9, height: 7 };

export const HELICOPTER = frames(`
  ...gllllwwllllg.  .....glwwwlg....  ...g.g.lwwl.g.g.
  .........d......  .........d......  .........d......
  l.......oooo....  .w......oooo....  ..l.....oooo....
  .w.....oyyoccc..  lwl....oyyoccc..  .w.....oyyoccc..
  .olooooyoobcwcc.  .ooooooyoobcwcc.  loooooooyobcwcc.
  ..OOOOoooobbccc.  ..OOOOoooobbccc.  ..OOOOoooobbccc.
  ......OOOoooooO.  ......OOOoooooO.  ......OOOoooooO.
  ........OOOOOO..  ........OOOOOO..  ........OOOOOO..
  ......llgllglll.  ......llgllglll.  ......llgllglll.
`);

export const COIN = frames(`
  ..YYYYY..  ...YYY...  ....Y....  ...YYY...
  .YyywyyY.  ..YywyY..  ...YwY...  ..YywyY..
  YywyyyyyO  .YwyyyyO.  ...YwO...  .OyyyywY.
  YwyyYyyyO  .YwyYyyO.  ...YyO...  .OyyYywY.
  YyyyYyyyO  .YyyYyyO.  ...YyO...  .OyyYyyY.
  YyyyYyyYO  .YyyYyYO.  ...YyO...  .OYyYyyY.
  YyyyyyyYO  .YyyyyYO.  ...YyO...  .OYyyyyY.
  .OyyyYYO.  ..OyYYO..  ...OYO...  ..OYYyO..
  ..OOOOO..  ...OOO...  ....O....  ...OOO...
`);
