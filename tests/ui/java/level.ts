export enum Level { LOW, HIGH }
