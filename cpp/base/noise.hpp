#pragma once

#include <cmath>

namespace tussle {

/// Takes the rounding of long sums out of a figure: 0.6450000000000001 gives 0.645. One that is not that close to a
/// short decimal, such as a third or a tiny tail, keeps all its digits.
inline double withoutNoise(double figure) {
  constexpr double kTwelveDigits = 1e11;
  constexpr double kLargestExactPower = 1e22;
  constexpr double kNoise = 5e-14;
  double scale = 1;
  while (std::abs(figure) * scale < kTwelveDigits && scale < kLargestExactPower) scale *= 10;
  const double rounded = std::round(figure * scale) / scale;
  return std::abs(rounded - figure) <= std::abs(figure) * kNoise ? rounded : figure;
}

}  // namespace tussle
