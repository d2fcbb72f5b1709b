import type { JSX } from 'preact';
import { formatLetter, LETTERS } from '../../../core/word.js';
import { Button, Icon } from '../../../web/buttons.js';
import { useSettled } from '../../../web/hooks.js';
import type { ChainTurn } from '../presenter/chain-view.js';
import { keyToPress } from '../presenter/guidance.js';
import type { JuniorIntent } from '../presenter/intent.js';

interface KeyboardProps {
  readonly turn: ChainTurn;
  readonly draft: string;
  /** Whether the child has been silent for a while. */
  readonly isStuck: boolean;
  readonly act: (intent: JuniorIntent) => void;
}

/** The page's own keys, in the order of the alphabet, so that no autocorrect spells for the child. */
export function Keyboard({ turn, draft, isStuck, act }: KeyboardProps): JSX.Element {
  if (turn.isLooking) return <Cover onPress={() => act({ kind: 'submit' })} />;
  const glowing = keyToPress(turn, draft, isStuck);
  const classOf = (key: string, kind: string): string =>
    `key ${kind}${key === glowing ? ' glowing beckon' : ''}`;
  return (
    <div class="keyboard">
      {LETTERS.map(formatLetter).map((character) => (
        <Button
          class={classOf(character, 'aeiou'.includes(character) ? 'vowel' : '')}
          onPress={() => act({ kind: 'letter', character })}
        >
          {character}
        </Button>
      ))}
      <Button
        class={classOf('erase', 'erase')}
        label="Erase"
        onPress={() => act({ kind: 'erase' })}
      >
        <Icon name="erase" />
      </Button>
      <div class="actions">
        <Button class={classOf('help', 'help')} label="Help" onPress={() => act({ kind: 'help' })}>
          💡
        </Button>
        <Button
          class={classOf('submit', 'go')}
          label="Enter"
          onPress={() => act({ kind: 'submit' })}
        >
          <Icon name="tick" />
        </Button>
      </div>
    </div>
  );
}

function Cover({ onPress }: { onPress: () => void }): JSX.Element {
  return (
    <div class={useSettled() ? 'keyboard covering' : 'keyboard covering unsettled'}>
      <Button class="cover go beckon" onPress={onPress}>
        <span aria-hidden="true">✋</span> Cover it
      </Button>
    </div>
  );
}
