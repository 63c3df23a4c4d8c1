#pragma once

#include "model/movie/cast/CastEdits.h"
#include "model/publish/Icon.h"
#include "model/publish/Job.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Browsers.h"
#include "tests/support/Files.h"
#include "tests/support/ScriptCase.h"

#include <QJsonDocument>
#include <QTest>

namespace footlight::tests {

inline movie::Movie exampleNamed(const QString& name)
{
    return *storage::loadMovie(FOOTLIGHT_SOURCE_DIR "/resources/examples/" + name);
}

inline movie::Bitmap bitmapOf(const QImage& image)
{
    return {movie::File::of("picture.png", publish::encoded(image))};
}

/// With its picture in a file, as a saved movie has it.
inline movie::Movie storable(const movie::Movie& ofScriptCase)
{
    movie::Member dot = *ofScriptCase.memberNamed("dot");
    QImage image(20, 20, QImage::Format_RGB32);
    image.fill(Qt::black);
    dot.content = bitmapOf(image);
    return *ofScriptCase.withMember(std::move(dot));
}

inline movie::Movie movieOfCase(const QString& source)
{
    return storable(ScriptCase(source).movie());
}

/// Adds the member, and a sprite of it in the next channel. Gives that sprite, for changing it further.
inline movie::Span addSprite(movie::Movie& movie, movie::Member member, Point loc, Frame end = 1)
{
    const movie::AddedMember added = *movie::addMember(movie, std::move(member));
    movie::Span span{added.movie.nextSpanId(), std::max(added.movie.score().lastChannel(), 0) + 1, 1, end};
    span.keyframes[0].pose = {added.id, loc};
    movie = *added.movie.withSpan(span);
    return span;
}

/// Empty if it cannot be published.
inline QUrl published(publish::Job job)
{
    job.name = job.name.isEmpty() ? "Untitled" : job.name;
    const Result<publish::Outcome> outcome = publish::carryOut(job, [](double) { return true; });
    return outcome ? QUrl::fromLocalFile(outcome->file) : QUrl();
}

inline QJsonValue runInPage(Browser& browser, const QJsonObject& options)
{
    return browser.evaluate("footlight.run(" + QString::fromUtf8(QJsonDocument(options).toJson()) + ")");
}

inline QImage imageOf(const QString& base64)
{
    return QImage::fromData(QByteArray::fromBase64(base64.section(u',', -1).toLatin1()))
        .convertToFormat(QImage::Format_RGB32);
}

inline QImage screenshotOf(Chromium& browser)
{
    return imageOf(browser.call("Page.captureScreenshot")["data"].toString());
}

/// Waits for the page to have printed so many lines, and gives all that it has.
inline QString awaitLines(Chromium& browser, int count)
{
    std::ignore = QTest::qWaitFor([&] { return browser.evaluate("0"), browser.lines.size() >= count; }, 20'000);
    return browser.lines.join(u' ');
}

inline bool awaitTruth(Browser& browser, const QString& condition)
{
    return QTest::qWaitFor([&] { return browser.evaluate("Boolean(" + condition + ")").toBool(); }, 30'000);
}

} // namespace footlight::tests
