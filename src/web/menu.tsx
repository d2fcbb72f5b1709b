import type { JSX } from 'preact';
import { Button, Icon, VoiceButtons } from './buttons.js';
import type { Device } from './device.js';
import { useSpeech } from './hooks.js';
import type { MenuChoice, MenuSection } from './section.js';
import type { Profile } from './who.js';

interface MenuProps {
  readonly device: Device;
  readonly sections: readonly MenuSection[];
  readonly player: Profile;
  readonly onChoose: (choice: MenuChoice) => void;
  readonly onBack: () => void;
}

/** Asks which game. The first choice is the large one, which a child who cannot read is led to. */
export function Menu({ device, sections, player, onChoose, onBack }: MenuProps): JSX.Element {
  const greeting = player.name === undefined ? 'Hi!' : `Hi, ${player.name}!`;
  const choices = sections.flatMap((section) => section.choices(device.settings));
  const speech = [
    greeting,
    'Tap the big picture to play.',
    ...choices.flatMap(({ spoken }) => spoken ?? []),
  ];
  useSpeech(device.voice, speech);
  return (
    <main class="menu">
      <header class="bar">
        <Button class="round" label="Another player" onPress={onBack}>
          {player.animal ?? <Icon name="home" />}
        </Button>
        <h1>{greeting}</h1>
        <VoiceButtons voice={device.voice} lines={speech} />
      </header>
      {sections.map((section, row) => (
        <section key={section.name}>
          <h2>{section.title}</h2>
          <div class="choices">
            {section.choices(device.settings).map((choice, place) => (
              <button
                key={choice.mode}
                type="button"
                class={row + place === 0 ? 'card first' : 'card'}
                onClick={() => onChoose(choice)}
              >
                <span class="picture" aria-hidden="true">
                  {choice.picture}
                </span>
                <span class="label">
                  {row + place === 0 && (
                    <span class="round go beckon">
                      <Icon name="play" />
                    </span>
                  )}
                  {choice.label}
                </span>
              </button>
            ))}
          </div>
        </section>
      ))}
    </main>
  );
}
