#include "views/form/Variation.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace footlight::views {

std::optional<Variation> Variation::read(const QString& text)
{
    static const QRegularExpression chance(QStringLiteral(R"(,?\s*\b(at\s+)?random(ly)?\b)"));
    static const QRegularExpression span(
        QStringLiteral(R"(^(?:evenly\s*)?(?:between|from)?\s*%1\s*(?:and|to|\.{2,3}|[-–…])\s*%1(?:,?\s*evenly)?$)")
            .arg(QStringLiteral(R"(([-+]?(?:\d{1,15}(?:[.,]\d+)?|\.\d+)))")));
    const QString entry = text.toLower();
    const QRegularExpressionMatch match = span.match(QString(entry).remove(chance).trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const auto end = [&](int index) { return match.captured(index).replace(u',', u'.').toDouble(); };
    return Variation{end(1), end(2), entry.contains(chance)};
}

std::vector<double> Variation::numbers(std::size_t count, bool areWhole) const
{
    const double least = std::min(from, to);
    const double most = std::max(from, to);
    // Fine enough to tell a hundred items apart, and no finer, so that the numbers can be read.
    const double grain = areWhole ? 1 : std::pow(10, std::floor(std::log10(std::max(most - least, 1e-9))) - 2);
    std::vector<double> found;
    found.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const double share = count > 1 ? static_cast<double>(index) / static_cast<double>(count - 1) : 0;
        const double number
            = isRandom ? std::lerp(least - grain / 2, most + grain / 2, QRandomGenerator::global()->generateDouble())
                       : std::lerp(from, to, share);
        const bool isEnd = number == from || number == to;
        found.push_back(isEnd ? number : std::clamp(std::round(number / grain) * grain, least, most));
    }
    return found;
}

} // namespace footlight::views
