import { expect, test } from 'vitest';
import { outlineOf } from '../outline';
import { BLANK_REPORT } from '../report';
import { callerOf, openFixture, sampleProject, savedState } from '../testing';

const PART = { query: null, argument: null, name: 'classes' };

test('each change to the report is saved, and is one step to undo and redo', () => {
  const project = sampleProject();
  const call = callerOf(project);
  const reports = [project.state.report];
  const step = (name, argument) => {
    const answer = call(name, argument);
    expect(savedState(project.path).report).toEqual(project.state.report);
    reports.push(project.state.report);
    return answer;
  };

  step('addAllToReport');
  const id = step('addToReport', { analysisId: 2, part: PART, label: 'Classes' });
  step('moveReportItem', { id, place: 0 });
  step('writeReportItem', { id, field: 'title', text: 'Żółć' });
  step('writeReportItem', { id, field: 'note', text: 'A note' });
  step('writeTitleBlock', { field: 'authors', text: 'Us' });
  step('choosePaper', { paper: 'Letter' });
  expect(project.state.report).toMatchObject({
    authors: 'Us',
    paper: 'Letter',
    items: [{ part: PART, title: 'Żółć', note: 'A note' }, { part: null }],
  });
  step('removeFromReport', { id });
  expect(() => call('moveReportItem', { id, place: 0 })).toThrow('was removed');

  for (const report of reports.toReversed().slice(1)) {
    project.undo();
    expect(project.state.report).toEqual(report);
  }
  for (const report of reports.slice(1)) {
    project.redo();
    expect(project.state.report).toEqual(report);
  }
});

test('typing in one field is one step', () => {
  const project = sampleProject();
  const call = callerOf(project);
  for (const text of ['A', 'Ab', 'Abc']) call('writeTitleBlock', { field: 'title', text });
  project.undo();
  expect(project.history.undo).toBeNull();
});

test('an item outlives its analysis, whose id no other takes', () => {
  const project = sampleProject();
  const call = callerOf(project);
  call('addAllToReport');
  call('deleteAnalysis', { id: 2 });
  expect(call('addAnalysis', { kind: 'evidence' })).not.toBe(2);
  expect(savedState(project.path).report.items).toMatchObject([{ analysisId: 2, label: 'First look' }]);
  expect(() => call('addToReport', { analysisId: 2, part: null, label: '' })).toThrow('was deleted');
});

test('a project saved without a report has a blank one, and can be given one', () => {
  const project = openFixture('format-1');
  expect(outlineOf(project).report).toEqual(BLANK_REPORT);
  callerOf(project)('addAllToReport');
  expect(savedState(project.path).report.items).toHaveLength(3);
});
