import { firstIndexWhere, itemAt } from '../core/arrays.js';
import type { Level } from '../core/lexicon.js';
import { DictionaryNode } from './dictionary-node.js';

/** The words that start with one letter, of both levels, as a sorted linked list. */
export class ListOfNodes {
  private head: DictionaryNode | null = null;
  private tail: DictionaryNode | null = null;
  /** The nodes by position, made for the first search, so that no search walks the list. */
  private index: DictionaryNode[] | null = null;

  search(word: string): DictionaryNode | null {
    const node = this.nodeAfter(this.nodeBefore(word));
    return node?.word === word ? node : null;
  }

  /** For loading: the word must come after all the others. */
  append(word: string, level: Level): void {
    const node = new DictionaryNode(word, level);
    this.link(this.tail, node);
    this.link(node, null);
    this.index?.push(node);
  }

  /** False if the word is there already. */
  insertInOrder(word: string, level: Level): boolean {
    const previous = this.nodeBefore(word);
    const following = this.nodeAfter(previous);
    if (following?.word === word) return false;
    const node = new DictionaryNode(word, level);
    this.link(previous, node);
    this.link(node, following);
    this.index?.splice(this.positionOf(word), 0, node);
    return true;
  }

  /** False if the word is not there. */
  remove(word: string): boolean {
    const previous = this.nodeBefore(word);
    const node = this.nodeAfter(previous);
    if (node?.word !== word) return false;
    this.link(previous, node.next);
    this.index?.splice(this.positionOf(word), 1);
    return true;
  }

  /** Adds the nodes, in order, to the end of `nodes`. */
  collect(nodes: DictionaryNode[] = []): DictionaryNode[] {
    for (let node = this.head; node !== null; node = node.next) nodes.push(node);
    return nodes;
  }

  /** Null stands for the place before the head, or after the tail. */
  private link(first: DictionaryNode | null, second: DictionaryNode | null): void {
    if (first === null) this.head = second;
    else first.next = second;
    if (second === null) this.tail = first;
  }

  private nodeAfter(node: DictionaryNode | null): DictionaryNode | null {
    return node === null ? this.head : node.next;
  }

  private nodeBefore(word: string): DictionaryNode | null {
    const position = this.positionOf(word);
    return this.index?.[position - 1] ?? null;
  }

  private positionOf(word: string): number {
    const nodes = (this.index ??= this.collect());
    return firstIndexWhere(nodes.length, (position) => itemAt(nodes, position).word >= word);
  }
}
