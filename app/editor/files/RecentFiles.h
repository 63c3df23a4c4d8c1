#pragma once

#include <QMenu>

namespace footlight::app {

/// The menu of movies opened or saved lately, newest first. The list lives in the settings.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

    void remember(const QString& path);
    void forget(const QString& path);
    static QStringList paths();

signals:
    void chosen(const QString& path);

private:
    void store(const QStringList& paths);
    void refill();
};

} // namespace footlight::app
