#pragma once

#include <QHash>
#include <QSet>
#include <QTimer>
#include <QTreeWidget>

#include <vector>

namespace footlight::runtime {
struct Variable;
}

namespace footlight::views {

class DebugSession;

/// The watches, and the locals, properties and globals of the chosen call. Values can be typed over, and those that
/// differ from the pause before stand out.
class VariableTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit VariableTree(DebugSession& session, QWidget* parent = nullptr);

    void addWatch(const QString& expression);
    void clearWatches();

    using QTreeWidget::edit;

signals:
    /// Why what was typed over a value was not taken. Empty when it was.
    void assignmentAnswered(const QString& problem);

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QTreeWidgetItem* addSection(const QString& title);
    void refresh();
    void showRows(QTreeWidgetItem* parent, const QString& owner, const std::vector<runtime::Variable>& variables);
    void takeTyping(QTreeWidgetItem* item, int column);
    void removeWatch(QTreeWidgetItem* item);

    DebugSession& m_session;
    QTreeWidgetItem* m_watchSection;
    QTreeWidgetItem* m_localSection;
    QTreeWidgetItem* m_propertySection;
    QTreeWidgetItem* m_globalSection;
    QTimer m_refresh;
    QStringList m_watches;
    QSet<QString> m_openPlaces;
    /// The values that were shown at this pause and at the one before, by owner and place.
    QHash<QString, QString> m_values;
    QHash<QString, QString> m_earlierValues;
    int m_pauseNumber = 0;
};

} // namespace footlight::views
