#pragma once

namespace footlight::app {

enum class Theme { Light, Dark };

/// The theme chosen last; dark until one has been.
Theme savedTheme();

/// Gives the application the editor's style in this theme's colors, and remembers the choice.
void applyTheme(Theme theme);

} // namespace footlight::app
