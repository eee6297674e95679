import { expect, test } from 'vitest';
import { callerOf, sampleProject, sampleState } from '../testing';

test('the formulas on a table follow a renamed column, in the same undo step', () => {
  const set = { kind: 'formula', text: 'size > 1' };
  const operand = { set, part: 'lower' };
  const settings = { tableId: 1, attributeIds: null, target: set, inclusion: { first: operand, second: operand } };
  const analyses = [
    { kind: 'approximations', settings },
    { kind: 'approximations', settings: { ...settings, tableId: 9 } },
    { kind: 'from a later version', settings },
  ].map((analysis, place) => ({ id: place + 2, name: 'Sizes', note: '', ...analysis }));
  const project = sampleProject({ ...sampleState(), analyses });

  callerOf(project)('renameColumn', { tableId: 1, columnId: 1, name: 'body size' });
  const [followed, ...others] = project.state.analyses;
  const respelt = { text: '"body size" > 1' };
  expect(followed.settings).toMatchObject({
    target: respelt,
    inclusion: { first: { set: respelt }, second: { set: respelt } },
  });
  expect(others).toEqual(analyses.slice(1));

  expect(project.undo()).toBe('Rename column');
  expect(project.state.analyses).toEqual(analyses);
});
