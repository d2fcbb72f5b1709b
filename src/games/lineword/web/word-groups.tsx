import type { JSX } from 'preact';
import { countOf } from '../../../core/text.js';
import type { WordGroup } from '../presenter/page.js';

/** A list of words by their points, as a cheat and the end of a game show it. */
export function WordGroups({ groups }: { groups: readonly WordGroup[] }): JSX.Element {
  return (
    <dl class="groups">
      {groups.map(({ points, words }) => (
        <div>
          <dt>{countOf(points, 'point')}</dt>
          <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}
