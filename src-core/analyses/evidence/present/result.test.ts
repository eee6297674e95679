import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import ravensFile from '../../../../examples/ravens.json';
import zadehFile from '../../../../examples/zadeh.json';
import { UNWATCHED } from '../../../base/context';
import { COMBINATION_RULE_IDS, COMBINATION_RULES } from '../../../catalogue/combination-rules';
import { settingsFromDocument } from '../../../evidence/document';
import { readBundle } from '../../../evidence/exchange/testing';
import { columnByName } from '../../../table/table';
import { tableOf } from '../../../table/testing';
import { shown } from '../../testing';
import { importedSources } from '../exchange';
import { defaultEvidenceSettings } from '../index';

const show = (settings, tables = [], medium = 'screen') => shown('evidence', 'result', tables, settings, { medium });
const [ravens, zadeh] = [ravensFile, zadehFile].map((file) => settingsFromDocument(file));
const header = (id, name, reliability = 1) => ({ id, name, reliability });
const typed = (id, name, ...entries) => ({
  ...header(id, name),
  kind: 'typed',
  entries: entries.map(([set, mass]) => ({ set, mass })),
});

/** An example file, without its first column, which names the objects. */
function exampleTable(name, file) {
  const [names, ...rows] = readFileSync(`examples/${file}.csv`, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(',').slice(1));
  return {
    ...tableOf(Object.fromEntries(names.map((column, place) => [column, rows.map((row) => row[place])]))),
    name,
  };
}

describe('typed sources', () => {
  test('the ravens’ masses, leader and charts', () => {
    const [result, paper] = [show(ravens), show(ravens, [], 'paper')];
    expect(result.keyFigures).toEqual({ 'Conflict K': '0', 'Most probable': 'cats' });
    expect(result.drawing('combinedBars').bars[1]).toMatchObject({ name: 'cats', bel: expect.closeTo(0.56), pl: 1 });
    expect(paper.keyFigures).toMatchObject({ 'Conflict K': '0', 'First by belief': 'cats' });
    expect(paper.text).toContain('Combined by Dempster’s rule. “cats” comes first by all three measures.');
    expect(result.table('combined').rows.map((row) => row.slice(0, 4))).toEqual([
      ['{cats}', '0.560', '0.560', '1'],
      ['{ravens, cats}', '0.240', '0.800', '1'],
      ['{cats, whales}', '0.140', '0.700', '1'],
      ['Whole frame Θ', '0.060', '1', '1'],
    ]);
    expect(paper.keys).toEqual([
      'combined',
      'sourceMatrix',
      'beliefIntervals',
      'orthogonalSum',
      'combinationRules',
      'leaveOneOut',
      'sensitivity',
      'uncertainty',
      'probabilities',
    ]);
  });

  test('the screen’s parts are each worked out alone, and together are the whole', () => {
    const parts = ['summary', 'combined', 'sources', 'conflict', 'rules', 'sensitivity', 'uncertainty'];
    const keys = parts.map((argument) => shown('evidence', 'result', [], zadeh, { argument }).keys);
    expect(keys.slice(0, 2)).toEqual([[], ['combined']]);
    expect(keys.flat()).toEqual(show(zadeh).keys);
  });

  test('one matrix prints the masses with the digits that were typed, and says what was rescaled', () => {
    const sources = [
      { ...typed(1, 'P', [['a'], '0.3337'], [['b'], '0.3165'], ['frame', '0.3499']), reliability: 0.875 },
      typed(2, 'Q', [['c', 'a'], '0.6'], ['frame', '']),
    ];
    const { headings, rows, note } = show({ frame: ['a', 'b', 'c'], sources }, [], 'paper').table('sourceMatrix');
    expect([headings, ...rows]).toEqual([
      ['Source', '{a}', '{b}', '{a, c}', 'Θ', 'Reliability'],
      ['P', '0.3337', '0.3165', '0', '0.3499', '0.875'],
      ['Q', '0', '0', '0.6000', '0.4000', '1'],
    ]);
    expect(note).toContain('The masses of “P” add up to 1.0001, which their rounding explains');
  });

  test('a matrix that is too wide for a page is turned, or else comes in bands', () => {
    const frame = [...'abcdefghijkl'];
    const printed = (count) => {
      const entries = frame.map((name) => [[name], '1/12']);
      const sources = Array.from({ length: count }, (_, id) => typed(id, `S${id}`, ...entries));
      return show({ frame, sources }, [], 'paper').blocks.filter(({ key }) => key === 'sourceMatrix');
    };
    expect(printed(2).map(({ columns, body }) => [body.length, columns.length])).toEqual([[12, 3]]);
    expect(printed(10).map(({ columns }) => columns.length)).toEqual([7, 7]);
  });

  test('any set is measured, and any source varied', () => {
    expect(show({ ...ravens, view: { rows: 'all' } }).table('combined').rows).toHaveLength(8);
    const result = show({ ...ravens, view: { rows: 'asked', asked: [['ravens', 'whales']], variedId: 2 } });
    expect(result.table('combined').rows).toEqual([['{ravens, whales}', '0', '0', '0.440', '0.060', '0.230']]);
    expect(result.drawing('sensitivity').sensitivity.source.name).toBe('Is a mammal');
    expect(result.drawing('sensitivity').label).toContain('a tie (ravens, cats) at 0; cats from');
  });

  test('a shortened list says so', () => {
    const { note, omission } = show({ ...ravens, listed: 1 }).table('combined');
    expect([note, omission]).toEqual([
      expect.stringContaining('the 1 heaviest of 4'),
      'Only 1 of the 4 rows are listed.',
    ]);
  });

  test('masses that do not add up give no result', () => {
    const sources = ravens.sources.with(0, typed(1, 'Has legs', [['ravens', 'cats'], '0.7'], ['frame', '0.2']));
    expect(show({ ...ravens, sources }).keys).toEqual(['sourceMatrix']);
    expect(show({ ...ravens, sources }, [], 'paper').notices).toEqual([
      'Nothing is combined until “Has legs” is complete.',
      expect.stringContaining('Has legs: The masses add up to 0.9, not 1.'),
    ]);
  });

  test.each([
    [2, '“S1” and “S2”'],
    [8, '“S1”, “S2”, “S3”, “S4”, “S5”, “S6” and 2 more'],
  ])('the result says that it waits for %i sources', (length, names) => {
    const sources = Array.from({ length }, (_, place) => typed(place + 1, `S${place + 1}`, ['frame', '0.2']));
    expect(show({ ...ravens, sources }).notices).toEqual([`Nothing is combined until ${names} are complete.`]);
  });
});

describe('conflict', () => {
  const opposed = (...reliabilities) =>
    show({
      frame: ['ravens', 'whales'],
      sources: [typed(1, 'Has legs', [['ravens'], '1']), typed(2, 'Is a mammal', [['whales'], '1'])].map(
        (source, place) => ({ ...source, reliability: reliabilities[place] }),
      ),
    });

  test('a contradiction gives its reason, and no masses', () => {
    const { keyFigures, notices, keys } = opposed(1, 1);
    expect(keyFigures).toEqual({ 'Conflict K': '1' });
    expect(notices[0]).toMatch(/^The sources contradict each other/);
    expect(notices[0]).toContain('“Has legs” allows {ravens}, “Is a mammal” allows {whales}.');
    expect(keys).not.toContain('combined');
  });

  test('a little doubt in one source leaves the other in the right', () => {
    const result = opposed(1, 0.99);
    expect(result.keyFigures['Conflict K']).toBe('0.990');
    expect(result.table('combined').rows).toEqual([['{ravens}', '1', '1', '1', '1', '1']]);
  });

  test('high conflict is traced to a pair', () => {
    const result = opposed(0.9, 0.9);
    expect(result.notices[0]).toContain('High conflict: the sources disagree on 0.810');
    expect(result.text).toContain('“ravens” and “whales” tie by all three measures');
    expect(opposed(0.999999, 0.999999).notices[0]).toContain('disagree on more than 0.999 of');
    expect(result.table('clashes').rows).toEqual([
      ['Has legs: {ravens}', 'Is a mammal: {whales}', '0.900 × 0.900', '0.810', '1'],
    ]);
  });
});

describe('rules', () => {
  const meningitis = (result) => result.table('combinationRules').row('{meningitis}');

  test('Zadeh’s doctors under each', () => {
    expect(show(zadeh).keyFigures['Conflict K']).toBe('0.9999');
    expect(meningitis(show({ ...zadeh, view: { compared: COMBINATION_RULE_IDS } }))).toEqual([
      '0',
      '0',
      '0',
      '0',
      '0.500',
      '0',
      '–',
      '0.495',
      '0.500',
      '0.500',
      '0.495',
    ]);
  });

  test.each(COMBINATION_RULE_IDS.filter((rule) => rule !== 'cautious'))('%s is named by its entry', (rule) => {
    const { name, phrase, fate } = COMBINATION_RULES[rule];
    const result = show({ ...zadeh, rule }, [], 'paper');
    expect(result.text).toContain(`Combined by ${phrase}.`);
    expect(result.table('combinationRules').note).toContain(`${name} (in use)`);
    expect(result.keys.includes('orthogonalSum')).toBe(fate !== null);
  });

  test('Murphy’s weights', () => {
    const weighted = (...values) => {
      const sources = zadeh.sources.map((source, place) => ({ ...source, weight: values[place] }));
      return show({ ...zadeh, rule: 'murphy', sources }, [], 'paper');
    };
    expect(weighted(1, 1).drawing('orthogonalSum').square.sums[0]).toEqual({ set: [0], mass: expect.closeTo(0.5, 3) });
    expect(weighted(0, 0).notices[0]).toContain('Raise at least one');
    const result = weighted(3, 1);
    expect(result.text).toContain('Combined by Murphy’s rule, with weights by hand.');
    expect(result.table('combinationRules').note).toContain('by hand: First doctor 0.750, Second doctor 0.250.');
    expect(meningitis(result)[3]).toBe('0.900');
  });
});

describe('sources from a table', () => {
  const lecture = exampleTable('28 objects', 'lecture-28');
  const summary = (id, attributeIds) => ({ ...header(id, `S${id}`), kind: 'table', tableId: lecture.id, attributeIds });
  const combined = (...sources) => show({ frame: [], sources }, [lecture]);

  test('their masses count objects, and follow the attributes', () => {
    const certain = typed(2, 'Sure', [['Cl1'], '1']);
    const result = combined(summary(1, null), certain);
    expect(result.table('masses:1').rows.map((row) => row[1])).toEqual(['3', '4', '4', '4', '2', '4', '7']);
    // Pl({Cl1}) is 16/28, so certainty of Cl1 conflicts with the other 12/28.
    expect(result.keyFigures['Conflict K']).toBe('0.429');
    expect(combined(summary(1, []), certain).keyFigures['Conflict K']).toBe('0');
  });

  test('they are fractions, and so is the result until another source says something', () => {
    const silent = typed(2, 'Silent', ['frame', '1']);
    const pair = (...sources) =>
      combined(...sources)
        .table('combined')
        .row('{Cl1, Cl2}');
    expect(pair(summary(1, null), silent)).toEqual(['4/28', '11/28', '24/28', '11/28', '0.667']);
    expect(pair(summary(1, null), typed(2, 'Vague', [['Cl1', 'Cl2'], '0.5'], ['frame', '0.5'])).join()).not.toContain(
      '/',
    );
    expect(pair({ ...summary(1, null), reliability: 0.9 }, silent)[0]).toBe('0.129');
  });

  test('two summaries of one table count as one', () => {
    const result = combined(summary(1, []), summary(2, null));
    expect(result.notices[0]).toContain('they are not independent');
    expect(result.table(`jointMasses:${lecture.id}`).row('Whole frame Θ')).toEqual(['7', '7/28', '28/28', '28/28']);
  });

  const patients = exampleTable('Patients', 'patients');
  const about = (id, symptoms) => ({
    ...header(id, `S${id}`),
    kind: 'case',
    tableId: patients.id,
    values: Object.entries(symptoms).map(([name, value]) => ({ columnId: columnByName(patients, name).id, value })),
  });
  const diagnosis = (fever, rest = {}) => {
    const sources = [about(1, { fever, aches: 'yes' }), about(2, { sneezing: 'yes', 'itchy eyes': 'no' })];
    return show({ frame: [], sources, ...rest }, [patients]);
  };

  test('a diagnosis follows its case', () => {
    const result = diagnosis('mild');
    expect(result.table('combined').row('{cold}')[1]).toBe('0.743');
    expect(result.table('masses:2').row('{cold}')[0]).toBe('6');
    expect(result.text).toContain('No object of “Patients” has all these values.');
    expect(diagnosis('none').text).toContain('1 of the 1 object with these values is “cold”.');
    expect(diagnosis('raging').table('masses:1').note).toContain('No object matches, so the source is vacuous.');
    expect(diagnosis('raging', { classSizes: { enabled: false, reliability: 1 } }).keyFigures['Conflict K']).toBe('0');
  });
});

test('items are a row each, in the order asked for', async () => {
  const bundle = await readBundle(`Failure modes
Item;Source;Set;Mass
Pump;Expert A;10;0,5
;;*;0,5
;Expert B;2;40%
;;2|10;60%
Valve;Expert A;1;1
;Expert B;10;1
Seal;Expert A;1;9/10
;;*;1/10
;Expert B;1|2;1`);
  const { replaced } = importedSources.answer({ tables: [] }, defaultEvidenceSettings(undefined), bundle, UNWATCHED);
  const items = show(replaced).table('items');
  expect(items.row('Pump').slice(0, 5)).toEqual(['0.200', '10', '0.375', '0.750', '6.500']);
  expect(items.row('Valve')).toEqual(['1', 'The sources contradict each other.']);
  expect(show(replaced, [], 'paper').text).toContain('Item: Pump');

  const order = items.block.head[0][1].runs[0].action.argument;
  const { rows } = show({ ...replaced, batch: { ...replaced.batch, order } }).table('items');
  expect(rows.map(([name]) => name)).toEqual(['Valve', 'Pump', 'Seal']);
});
