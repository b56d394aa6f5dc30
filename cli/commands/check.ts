import { randomInt } from 'node:crypto';
import { Option, type Command } from 'commander';
import { checkLevel } from '#shared/check/level';
import { describeReport, type Report } from '#shared/check/report';
import { flightsIn, pixelsIn, sweep } from '#shared/check/sweep';
import { factsOf } from '#shared/terrains/common/facts';
import { speedAt, speedsOf } from '#shared/terrains/common/speeds';
import { isLevel, LARGEST_LEVEL, readLevel, terrainOfLevel } from '#shared/terrains/level';
import type { Speed, Tolerance } from '#shared/core/course';
import { Refusal } from '#shared/core/failure';
import type { Range } from '#shared/core/numbers';
import { checkFileSize, LARGEST_PRESET } from '#shared/files/limits';
import { hold, margin } from '#shared/preset/common';
import { readPreset } from '#shared/terrains/preset';
import { accept, checkSpeed, loadSource, type Source } from '../input';
import { parseSeed, parseSeedRange, parseSpeed, wholeNumber } from '../options';
import { checkOutput, writeReport } from '../output';
import { withPool } from '../pool';
import { progressBar } from '../progress';

interface Options extends Partial<Tolerance> {
  seed?: number;
  seeds?: Range;
  speed?: Speed;
  length?: number;
  raw?: boolean;
  route?: boolean;
  json?: boolean;
  output?: string;
}

const BLOCKED = 1;
const LONGEST = 100_000_000;
const MOST_FLIGHTS = 1_000_000;
const LONGEST_ROUTE = 10_000_000;
const MOST_ROUTE_TICKS = 200_000_000;

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('Prove that terrain can be flown')
    .argument('<preset|terrain>', 'a preset, a built-in name, or a terrain file')
    .addOption(
      new Option('--seed <n>', "default: the preset's, or a fresh one")
        .argParser(parseSeed)
        .conflicts('seeds'),
    )
    .option('--seeds <a..b>', 'every seed from a to b, on all cores', parseSeedRange)
    .option('--speed <v>', "a number or ramp; default: each of the preset's", parseSpeed)
    .option(
      '--length <n>',
      `default: ${factsOf('cave').defaultLength} columns or ${factsOf('river').defaultLength} rows, or a whole terrain`,
      wholeNumber(1, LONGEST),
    )
    .option('--raw', 'turn repair off')
    .option(
      '--margin <m>',
      "pixels to spare on each side; default: the preset's",
      wholeNumber(margin.minValue!, margin.maxValue!),
    )
    .option(
      '--hold <h>',
      "ticks between changes of input; default: the preset's",
      wholeNumber(hold.minValue!, hold.maxValue!),
    )
    .option('--route', 'give inputs that fly it')
    .option('--json', 'print the results as JSON')
    .option('-o, --output <file>', 'write the results to a file')
    .action(check);
}

async function check(argument: string, options: Options): Promise<void> {
  const source = await loadSource(argument, LARGEST_LEVEL);
  await checkOutput(options.output);
  const report = isLevel(source.text) ? checkLevelFile(source, options) : await checkPreset(source, options);
  const { results } = report;
  const flyable = results.every((result) => result.flyable);
  // Before writing, so that a reader who stops early does not turn a blockage into a success.
  if (!flyable) process.exitCode = BLOCKED;
  const lines = options.json ? [JSON.stringify({ flyable, results })] : [...describeReport(report)];
  await writeReport(options.output, lines);
}

async function checkPreset({ file, text }: Source, options: Options): Promise<Report> {
  checkFileSize(file, Buffer.byteLength(text), LARGEST_PRESET);
  const preset = accept(file, readPreset(text));
  const { kind, guarantee } = preset;
  const {
    raw,
    route,
    length = factsOf(kind).defaultLength,
    seed = preset.seed ?? randomInt(1_000_000),
  } = options;
  const speeds = options.speed === undefined ? speedsOf(preset) : [checkSpeed(preset, options.speed)];
  const tolerance = toleranceOf(options, guarantee);
  const request = {
    preset,
    seeds: options.seeds ?? [seed, seed],
    speeds,
    length,
    tolerance,
    raw,
    route,
  } as const;

  const flights = flightsIn(request);
  if (flights > MOST_FLIGHTS) {
    throw new Refusal(`These seeds and speeds make ${flights} flights, and the limit is ${MOST_FLIGHTS}.`);
  }
  if (route) refuseLongRoutes(pixelsIn(request) / speedAt(preset, speeds[0], 0), flights);
  const bar = progressBar('Proving', flights);
  const findings = await withPool((pool) => sweep(pool, request, bar.update)).finally(bar.finish);
  return { ...findings, file, kind, length, tolerance, repair: guarantee.repair && !raw };
}

function checkLevelFile({ file, text }: Source, options: Options): Report {
  const misplaced = (['seed', 'seeds', 'raw'] as const).find((name) => options[name] !== undefined);
  if (misplaced) throw new Refusal(`${file} is a terrain, already made, so --${misplaced} does not apply.`);
  const level = accept(file, readLevel(text));
  const { kind, length: whole, pixelsInSlice } = terrainOfLevel(level);
  const { route, length = whole } = options;
  if (length > whole) throw new Refusal(`${file} is only ${whole} long.`);
  const ramp = factsOf(kind).dependsOnSpeed && level.spans[0]?.speed;
  const speed = checkSpeed(
    { kind, craft: level.craft, ramp },
    options.speed ?? level.speed ?? (ramp ? 'ramp' : 1),
  );
  if (route) refuseLongRoutes((length * pixelsInSlice) / (speed === 'ramp' ? Number(ramp) : speed), 1);

  const tolerance = toleranceOf(options, level.guarantee);
  const results = [checkLevel(level, { speed, tolerance, length, route })];
  return { results, repairs: [], parts: 0, file, kind, length, tolerance };
}

function toleranceOf(options: Options, defaults: Tolerance): Tolerance {
  return { margin: options.margin ?? defaults.margin, hold: options.hold ?? defaults.hold };
}

function refuseLongRoutes(ticks: number, flights: number): void {
  if (ticks <= LONGEST_ROUTE && ticks * flights <= MOST_ROUTE_TICKS) return;
  throw new Refusal(
    `--route is limited to ${LONGEST_ROUTE} ticks in a flight and ${MOST_ROUTE_TICKS} in all.`,
  );
}
