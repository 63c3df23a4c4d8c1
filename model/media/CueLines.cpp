#include "model/media/CueLines.h"

#include "model/media/Captions.h"

#include <QRegularExpression>
#include <QStringList>

namespace footlight::media {

std::string captionLines(const std::vector<movie::Caption>& captions)
{
    QStringList lines;
    for (const movie::Caption& caption : captions) {
        lines.append(QStringLiteral("%1 - %2 %3")
                         .arg(cueTimeText(caption.start), cueTimeText(caption.end),
                              QString::fromStdString(caption.text).replace(u'\n', "\n  ")));
    }
    return lines.join(u'\n').toStdString();
}

Result<std::vector<movie::Caption>> captionsInLines(const std::string& text)
{
    static const QRegularExpression form(QStringLiteral(R"(^\s*+([\d:.,]++)\s*+(?:-++>?|–)\s*+([\d:.,]++)\s*+(.*)$)"));
    std::vector<movie::Caption> captions;
    int number = 0;
    for (const QString& line : QString::fromStdString(text).split(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        if (!captions.empty() && !line.front().isDigit()) {
            std::string& words = captions.back().text;
            words += (words.empty() ? "" : "\n") + line.trimmed().toStdString();
            continue;
        }
        const QRegularExpressionMatch match = form.match(line);
        const std::optional<int> start = parseCueTime(match.captured(1));
        const std::optional<int> end = parseCueTime(match.captured(2));
        if (!start || !end || *end < *start)
            return Error{
                translated("Line %1 needs a time, a later one and words, as in “0:01.5 - 0:04 Hello”.", number)};
        captions.push_back({*start, *end, match.captured(3).trimmed().toStdString()});
    }
    std::ranges::stable_sort(captions, {}, &movie::Caption::start);
    return captions;
}

std::string cuePointLines(const std::vector<movie::CuePoint>& points)
{
    QStringList lines;
    for (const movie::CuePoint& point : points)
        lines.append(cueTimeText(point.time) + u' ' + QString::fromStdString(point.name));
    return lines.join(u'\n').toStdString();
}

Result<std::vector<movie::CuePoint>> cuePointsInLines(const std::string& text)
{
    std::vector<movie::CuePoint> points;
    int number = 0;
    for (const QString& typed : QString::fromStdString(text).split(u'\n')) {
        ++number;
        const QString line = typed.trimmed().replace(u'\t', u' ');
        if (line.isEmpty())
            continue;
        const std::optional<int> time = parseCueTime(line.section(u' ', 0, 0));
        if (!time)
            return Error{translated("Line %1 needs a time and a name, as in “0:12.5 Chorus”.", number)};
        points.push_back({*time, line.section(u' ', 1).trimmed().toStdString()});
    }
    std::ranges::stable_sort(points, {}, &movie::CuePoint::time);
    return points;
}

} // namespace footlight::media
