import { describe, expect, it } from 'vitest';
import { buildThesaurus } from '../../../../shared/language/thesaurus/build.js';
import { Thesaurus } from '../../../../shared/language/thesaurus/thesaurus.js';

function relatedTo(thesaurus: Thesaurus, stem: string): string[] {
  const stems: string[] = [];
  thesaurus.forEachRelated(stem, (other) => stems.push(other));
  return stems;
}

describe('a built thesaurus', () => {
  const thesaurus = new Thesaurus(
    buildThesaurus([
      { a: 'hot', b: 'heat', kind: 'related', strength: 0.5 },
      { a: 'heat', b: 'hot', kind: 'related', strength: 0.5 },
      { a: 'hot', b: 'spicy', kind: 'synonym', strength: 0.3 },
      { a: 'hot', b: 'stolen', kind: 'synonym', strength: 0.01 },
      { a: 'hot', b: 'cold', kind: 'related', strength: 0.9 },
      { a: 'hot', b: 'cold', kind: 'antonym', strength: 0.8 },
      ...Array.from({ length: 60 }, (_, i) => ({ a: 'dog', b: `breed${i}`, kind: 'related' as const, strength: 0.2 })),
    ]),
  );

  it('lists the strongest first, without antonyms or faint ties', () => {
    expect(relatedTo(thesaurus, 'hot')).toEqual(['heat', 'spicy']);
    expect(relatedTo(thesaurus, 'unknown')).toEqual([]);
  });

  it('adds up evidence', () => {
    expect(thesaurus.relatedness('heat', 'hot')).toBeCloseTo(0.75, 1);
  });

  it('tells synonyms, other relations and antonyms apart', () => {
    const others = ['spicy', 'heat', 'cold', 'unknown'];
    expect(others.filter((other) => thesaurus.areSynonyms('hot', other))).toEqual(['spicy']);
    expect(others.filter((other) => thesaurus.areAntonyms('hot', other))).toEqual(['cold']);
    expect(thesaurus.relatedness('hot', 'cold')).toBe(0);
  });

  it('stays symmetric where a list is capped', () => {
    expect(relatedTo(thesaurus, 'dog')).toHaveLength(40);
    expect(thesaurus.relatedness('dog', 'breed59')).toBeCloseTo(0.2, 1);
  });
});
