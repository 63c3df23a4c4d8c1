#pragma once

class QObject;

namespace footlight::app {

/// For as long as `owner` lives, plain keys typed in a menu or the menu bar go to it, and not to the tools whose
/// shortcuts they are.
void keepLettersForMenus(QObject& owner);

} // namespace footlight::app
