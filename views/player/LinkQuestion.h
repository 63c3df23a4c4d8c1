#pragma once

#include <QString>

class QWidget;

namespace footlight::player {

class Player;

/// Shows where a movie's link leads, opens it if the person agrees, and resumes the player either way.
void askToOpenLink(const QString& address, Player& player, QWidget* window);

} // namespace footlight::player
