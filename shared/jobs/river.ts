import type { Stretch } from '../core/course';
import { compare, type Comparison, type Contender } from '../terrains/river/compare';
import { surveyRiver, traceRiver, type RiverSurvey, type RiverTrace } from '../terrains/river/proof/survey';
import { createRiver, type River } from '../terrains/river/river';
import type { RiverPreset } from '../terrains/river/schema';
import { stagesOf, type RiverStages } from '../terrains/river/stages';
import { readStretch, type RiverStretch } from '../terrains/river/stretch';

/** One river. `repair` is the preset's unless given. */
interface Request {
  preset: RiverPreset;
  seed: number;
  repair?: boolean;
}

const open = ({ preset, seed, repair }: Request): River => createRiver(preset, seed, repair);

export const riverJobs = {
  riverStretch: (request: Request & Stretch & { objects?: boolean }): RiverStretch =>
    readStretch(open(request), request, request.objects),

  riverTrace: (request: Request & Stretch & { speed: number }): RiverTrace =>
    traceRiver(open(request), request.speed, request),

  riverSurvey: (request: Request & Stretch & { speed: number }): RiverSurvey =>
    surveyRiver(request.preset, open(request), request.speed, request),

  riverCompare: (request: Request & { contender: Contender; speed: number }): Comparison =>
    compare(request.preset, request.contender, request),

  riverStages: (request: Request & { index: number }): RiverStages | undefined =>
    stagesOf(open({ ...request, repair: false }), request.index),
};
