#include "model/publish/Workshop.h"

#include <QDir>

namespace footlight::publish {

namespace {

constexpr std::string_view scriptFailureWords = "the movie has a script error: ";

QString workshopPattern(const QString& destination)
{
    const QString folder = QFileInfo(QDir::cleanPath(destination)).absolutePath();
    QDir().mkpath(folder);
    return folder + "/.footlight-publishing-XXXXXX";
}

} // namespace

Error cancellation()
{
    return {"it was cancelled"};
}

Error scriptFailure(const Diagnostic& error)
{
    return {std::string(scriptFailureWords) + toString(error)};
}

bool isScriptFailure(const Error& error)
{
    return error.message.starts_with(scriptFailureWords);
}

Workshop::Workshop(const QString& destination)
    : m_folder(workshopPattern(destination))
{
}

Result<void> Workshop::check() const
{
    if (m_folder.isValid())
        return {};
    return Error{"its folder cannot be written: " + m_folder.errorString().toStdString()};
}

Result<void> Workshop::deliver(const QString& name, const QString& destination) const
{
    const QFileInfo old(destination);
    if (old.isDir() && !QFileInfo(path(name)).isDir())
        return Error{"a folder named “" + old.fileName().toStdString() + "” is in the way"};
    // What was there goes with the workshop, unless it has to be put back.
    const QString aside = path(name + ".replaced");
    const bool isReplacing = old.exists() || old.isSymLink();
    if ((!isReplacing || QDir().rename(destination, aside)) && QDir().rename(path(name), destination))
        return {};
    QDir().rename(aside, destination);
    return Error{"“" + old.fileName().toStdString() + "” cannot be written"};
}

} // namespace footlight::publish
