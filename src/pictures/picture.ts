/** What can be drawn, as plain data. Every picture's facts are in its reply's text too. */
export type Picture = BarChart;

export interface Bar {
  label: string;
  chance: number;
  marked: boolean;
}

export interface BarChart {
  type: 'bar-chart';
  title: string;
  subtitle: string;
  /** What the marked bars stand for. */
  legend: string | undefined;
  caption: string;
  bars: Bar[];
}
