#pragma once

#include <QPointer>
#include <QUuid>
#include <QWidget>

namespace footlight::views {
class CastView;
class Document;
} // namespace footlight::views

namespace footlight::app {

/// The Edit menu. Undo and Redo are the document's; the rest act on the view that has the keyboard: on spans in the
/// stage and the score, on members in the cast, and on the text in any box.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(views::Document& document, views::CastView& cast, QWidget* window);

    QList<QAction*> historyActions() const { return {m_undo, m_redo}; }
    QList<QAction*> selectionActions() const { return {m_cut, m_copy, m_paste, m_duplicate, m_delete, m_selectAll}; }

private:
    enum class Subject { Nothing, Text, Spans, Members };

    void followFocus(QWidget* focus);
    Subject subject() const;
    void updateActions();
    /// Has the text box do what this key does. False when the subject is not text.
    bool pressInText(QKeySequence::StandardKey key);
    void cut();
    void copy();
    void paste();
    void duplicate();
    void remove(const QString& title);
    void selectAll();

    views::Document& m_document;
    views::CastView& m_cast;
    QPointer<QWidget> m_focus; ///< Where the keyboard was before any menu took it.
    QUuid m_movieIdentity; ///< Tells clippings of this movie from those of one that was open before.
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_cut;
    QAction* m_copy;
    QAction* m_paste;
    QAction* m_duplicate;
    QAction* m_delete;
    QAction* m_selectAll;
};

} // namespace footlight::app
