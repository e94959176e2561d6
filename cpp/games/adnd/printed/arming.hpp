#pragma once

#include "import/typed_weapons.hpp"

namespace tussle::adnd {

void armAsTyped(Arming& arming);

}  // namespace tussle::adnd
