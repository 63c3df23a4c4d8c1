#include "views/stage/TextFonts.h"

#include "model/text/Fonts.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QSet>

namespace footlight::views {

QList<FontChoice> fontChoices(const std::vector<std::string>& castFonts)
{
    QList<FontChoice> choices;
    QSet<QString> listed;
    const auto offer = [&](const std::string& value, const QString& family, const QString& label) {
        if (const QString folded = family.toCaseFolded(); !listed.contains(folded)) {
            listed.insert(folded);
            choices.append({value, family, label.arg(family)});
        }
    };
    offer({}, QString::fromUtf8(QByteArrayView(text::builtInFamily)),
          QCoreApplication::translate("Fonts", "%1 (built in)"));
    for (const std::string& family : castFonts)
        offer(family, QString::fromStdString(family), QCoreApplication::translate("Fonts", "%1 (in the Cast)"));
    for (const QString& family : QFontDatabase::families()) {
        if (!QFontDatabase::isPrivateFamily(family))
            offer(family.toStdString(), family, QStringLiteral("%1"));
    }
    return choices;
}

} // namespace footlight::views
