export { createSolver, type Solver } from './createSolver.ts';
