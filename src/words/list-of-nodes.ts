import type { Entry, Level } from '../core/word.js';

/** One word with its level, linked to the next word in the alphabet. */
export class DictionaryNode implements Entry {
  next: DictionaryNode | null = null;

  constructor(
    readonly word: string,
    readonly level: Level,
  ) {}
}

/** The words that start with one letter, of both levels, as a sorted linked list. */
export class ListOfNodes {
  private head: DictionaryNode | null = null;
  /** Where the last change was. Changes that come in order go on from there, and walk no further. */
  private cursor: DictionaryNode | null = null;
  /** Made for the first search, so that no search walks the list. */
  private byWord: Map<string, DictionaryNode> | undefined;
  private wordsByLevel: Partial<Record<Level, readonly string[]>> | undefined;

  /** The words of this level or a lower one, in order. */
  wordsUpTo(level: Level): readonly string[] {
    this.wordsByLevel ??= {};
    return (this.wordsByLevel[level] ??= this.collect()
      .filter((node) => node.level <= level)
      .map((node) => node.word));
  }

  search(word: string): DictionaryNode | null {
    if (this.byWord === undefined) {
      this.byWord = new Map();
      for (let node = this.head; node !== null; node = node.next) this.byWord.set(node.word, node);
    }
    return this.byWord.get(word) ?? null;
  }

  /** False if the word is there already. */
  insertInOrder(word: string, level: Level): boolean {
    const previous = this.nodeBefore(word);
    const following = this.nodeAfter(previous);
    if (following?.word === word) return false;
    const node = new DictionaryNode(word, level);
    node.next = following;
    this.link(previous, node);
    this.cursor = node;
    this.byWord?.set(word, node);
    return true;
  }

  /** False if the word is not there. */
  remove(word: string): boolean {
    const previous = this.nodeBefore(word);
    const node = this.nodeAfter(previous);
    if (node?.word !== word) return false;
    this.link(previous, node.next);
    this.byWord?.delete(word);
    return true;
  }

  /** Adds the nodes, in order, to the end of `nodes`. */
  collect(nodes: DictionaryNode[] = []): DictionaryNode[] {
    for (let node = this.head; node !== null; node = node.next) nodes.push(node);
    return nodes;
  }

  /** Null stands for the place before the head, here and below. */
  private nodeBefore(word: string): DictionaryNode | null {
    let previous = this.cursor !== null && this.cursor.word < word ? this.cursor : null;
    for (let node = this.nodeAfter(previous); node !== null && node.word < word; node = node.next) {
      previous = node;
    }
    return (this.cursor = previous);
  }

  private nodeAfter(previous: DictionaryNode | null): DictionaryNode | null {
    return previous === null ? this.head : previous.next;
  }

  private link(previous: DictionaryNode | null, node: DictionaryNode | null): void {
    if (previous === null) this.head = node;
    else previous.next = node;
    this.wordsByLevel = undefined;
  }
}
