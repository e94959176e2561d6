export interface Die {
  sides: number;
  face: number;
  /** False for a die that `kh` or `kl` dropped. */
  kept: boolean;
}

export interface DiceRoll {
  total: number;
  /** Every face, in the order rolled. */
  dice: number[];
  details: Die[];
}

export interface Distribution {
  min: number;
  max: number;
  mean: number;
  outcomes: { value: number; probability: number }[];
}
