#include "model/media/Captions.h"

#include "model/base/Encoding.h"
#include "model/media/WholeFile.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace footlight::media {

namespace {

/// Only real tags go, so that "a < b" and "<3" stay.
QString plainCaption(QString text)
{
    static const QRegularExpression markup(
        QStringLiteral(
            R"(</?(?:[biucsv]|font|span|lang|ruby|rt)(?:[ .][^<>\n]*+)?>|<[\d:.]{5,}+>|\{\\[^{}\n]*+\}|\{/?[biu]\})"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lineBreak(QStringLiteral(R"(<br ?/?>|\\N)"));
    static const QRegularExpression entity(QStringLiteral(R"(&#?\w{1,10};)"));
    text.remove(markup).replace(lineBreak, QStringLiteral("\n"));
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done)
                 + QTextDocumentFragment::fromHtml(match.captured()).toPlainText();
        done = match.capturedEnd();
    }
    QStringList lines = (plain + text.mid(done)).split(u'\n');
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

bool isCaptionFile(const QString& path)
{
    return QStringList{"srt", "vtt", "webvtt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<std::vector<movie::Caption>> parseCaptions(std::string_view bytes)
{
    static const QRegularExpression timing(QStringLiteral(R"(^\s*+(\d[^\s>-]*+)\s*+-{1,3}>\s*+(\d\S*+))"));
    static const QRegularExpression counter(QStringLiteral(R"(^\s*+\d++\s*+$)"));
    // Files that were joined have a byte order mark in the middle.
    const QStringList lines
        = QString::fromStdString(withLineEnds(decodeText(bytes), '\n')).remove(QChar(0xfeff)).split(u'\n');
    const bool isVtt = lines.front().startsWith(u"WEBVTT");
    const auto isTiming = [&](qsizetype index) {
        return index < lines.size() && lines[index].contains(u':') && lines[index].contains(timing);
    };
    std::vector<movie::Caption> captions;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!isTiming(index))
            continue;
        const QRegularExpressionMatch times = timing.match(lines[index]);
        const std::optional<int> start = parseCueTime(times.captured(1));
        const std::optional<int> end = parseCueTime(times.captured(2));
        if (!start || !end || *end < *start)
            return Error{translated("line %1 should have a time and a later one, as in 00:00:01,500 --> 00:00:04,000",
                                    index + 1)};
        // An empty line ends a caption in WebVTT. People leave them inside SRT's, and out from between them.
        QString words;
        while (index + 1 < lines.size() && !isTiming(index + 1)) {
            const QString& line = lines[++index];
            if (isVtt && (line.isEmpty() || (line.trimmed().isEmpty() && !words.isEmpty())))
                break;
            // The next caption's number comes before its times, or a line sooner in a file with doubled line ends.
            const bool isNextNumber
                = line.contains(counter)
                  && (isTiming(index + 1)
                      || (isTiming(index + 2) && !words.trimmed().isEmpty() && lines[index - 1].isEmpty()));
            if (!isNextNumber)
                words += line + u'\n';
        }
        if (const QString plain = plainCaption(words); !plain.isEmpty())
            captions.push_back({*start, *end, plain.toStdString()});
    }
    if (captions.empty())
        return Error{translated("it has no captions. Save it as SRT or WebVTT")};
    std::ranges::stable_sort(captions, {}, &movie::Caption::start);
    return captions;
}

Result<std::vector<movie::Caption>> readCaptions(const QString& path)
{
    constexpr qint64 mostBytes = 8 << 20;
    const Result<std::string> bytes = readWholeFile(path, mostBytes);
    return bytes ? parseCaptions(*bytes) : bytes.error();
}

std::optional<int> parseCueTime(const QString& words)
{
    static const QRegularExpression time(QStringLiteral(R"(^(?:(?:(\d{1,2}):)?(\d{1,3}):)?(\d{1,5})(?:[.,](\d*))?$)"));
    const QRegularExpressionMatch match = time.match(words);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](int which) { return match.captured(which).toInt(); };
    return ((part(1) * 60 + part(2)) * 60 + part(3)) * 1000 + match.captured(4).leftJustified(3, u'0', true).toInt();
}

QString cueTimeText(int milliseconds)
{
    const auto padded = [](int number, int digits) { return QString::number(number).rightJustified(digits, u'0'); };
    const int minutes = milliseconds / 60'000;
    const QString start
        = minutes < 60 ? QString::number(minutes) : QString::number(minutes / 60) + u':' + padded(minutes % 60, 2);
    QString fraction = u'.' + padded(milliseconds % 1000, 3);
    while (fraction.endsWith(u'0') || fraction == u".")
        fraction.chop(1);
    return start + u':' + padded(milliseconds / 1000 % 60, 2) + fraction;
}

} // namespace footlight::media
