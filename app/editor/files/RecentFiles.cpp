#include "app/editor/files/RecentFiles.h"

#include "views/common/PanelParts.h"

#include <QDir>
#include <QSettings>

namespace footlight::app {

RecentFiles::RecentFiles(QWidget* parent)
    : QMenu(tr("Open &Recent"), parent)
{
    setObjectName("recentFiles");
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::refill);
    setEnabled(!paths().isEmpty());
}

void RecentFiles::remember(const QString& path)
{
    constexpr int mostKept = 10;
    QStringList newest = paths();
    newest.removeAll(path);
    newest.prepend(path);
    store(newest.mid(0, mostKept));
}

void RecentFiles::forget(const QString& path)
{
    QStringList rest = paths();
    rest.removeAll(path);
    store(rest);
}

QStringList RecentFiles::paths()
{
    return QSettings().value("recentFiles").toStringList();
}

void RecentFiles::store(const QStringList& paths)
{
    QSettings().setValue("recentFiles", paths);
    setEnabled(!paths.isEmpty());
}

void RecentFiles::refill()
{
    clear();
    for (const QString& path : paths()) {
        const QString text = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 520);
        addAction(views::plainMenuText(text), this, [this, path] { emit chosen(path); });
    }
    addSeparator();
    addAction(tr("&Clear List"), this, [this] { store({}); });
}

} // namespace footlight::app
