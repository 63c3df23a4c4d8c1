#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace footlight::views {

/// A pop-up with a search box over a list, in which the arrow keys and Enter choose. It deletes itself when it closes.
class SearchPopup : public QFrame {
    Q_OBJECT

protected:
    /// The box and the note are named `name` with Query and Note after it.
    SearchPopup(const QString& name, const QString& prompt, QWidget* window);

    /// Fills the list for what is typed.
    virtual void showMatches() = 0;
    virtual void runCurrent() = 0;
    /// Call it once the list has its columns.
    void popUp(QRect place);

    QString query() const;
    QTreeWidget& list() const { return *m_list; }
    void showNote(const QString& text);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QLabel* m_note;
};

} // namespace footlight::views
