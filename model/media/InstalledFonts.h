#pragma once

#include "model/text/Fonts.h"

#include <QHash>
#include <QString>

class QRawFont;

namespace footlight::media {

/// The font that is built into the program, and those that Qt finds on the computer. Those need a QGuiApplication.
class InstalledFonts final : public text::FontSource {
public:
    text::FontBytes builtIn(bool bold, bool italic) override;
    text::FontBytes installed(const std::string& family, bool bold, bool italic) override;
    text::FontBytes covering(std::u32string_view characters, bool prefersColor, bool bold, bool italic) override;

private:
    /// Null for a font that is not TrueType or OpenType.
    text::FontBytes fileOf(const QRawFont& font);

    QHash<QByteArray, text::FontBytes> m_files; ///< By the tables that tell one face from another.
};

} // namespace footlight::media
