import './wordlink.css';
import type { MenuChoice, MenuSection } from '../../../web/section.js';
import { Row } from './chain.js';
import { ChainScreen } from './screen.js';
import { StickerBook } from './sticker-book.js';

const SPELL: MenuChoice = {
  mode: 'spell',
  label: "This week's words",
  picture: <span class="emoji">📝⭐</span>,
  Screen: ChainScreen,
};

const CHOICES: readonly MenuChoice[] = [
  {
    mode: 'wordlink',
    label: 'Word chain',
    picture: (
      <span class="chain">
        <Row word="cat" picture="🐱" player={1} linksOn />
        <Row word="tree" picture="🌳" player={2} linksBack />
      </span>
    ),
    Screen: ChainScreen,
  },
  {
    mode: 'friend',
    label: 'With a friend',
    picture: <span class="emoji">🦊🐼</span>,
    Screen: ChainScreen,
  },
  {
    mode: 'stickers',
    label: 'Sticker book',
    picture: (
      <span class="emoji book">
        📖<span>🐱🍎</span>
      </span>
    ),
    spoken: 'Your stickers are in the book.',
    isAlbum: true,
    Screen: StickerBook,
  },
];

export const WORDLINK_SECTION: MenuSection = {
  name: 'wordlink',
  title: 'WordLink',
  choices: ({ spell }) => (spell === undefined ? CHOICES : [SPELL, ...CHOICES]),
};
