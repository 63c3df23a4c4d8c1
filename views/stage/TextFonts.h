#pragma once

#include <QList>
#include <QString>

#include <string>
#include <vector>

namespace footlight::views {

struct FontChoice {
    std::string value; ///< As a text names it.
    QString family;
    QString label;
};

/// The built-in font, then the Cast's, then those that are installed.
QList<FontChoice> fontChoices(const std::vector<std::string>& castFonts);

} // namespace footlight::views
