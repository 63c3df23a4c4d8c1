#pragma once

#include <QKeySequence>
#include <QPointer>
#include <QUuid>
#include <QWidget>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class CastView;
class Document;
} // namespace footlight::views

namespace footlight::app {

class ActionRegistry;

/// The Edit menu. Undo and Redo are the document's; the rest act on the view that has the keyboard: on spans in the
/// stage and the score, on members in the cast, and on the text in any box.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, views::CastView& cast,
                 QWidget* window);

    /// Whether the keyboard is in a script or other text of many lines.
    bool isWritingText() const;

signals:
    /// The keyboard went to another view.
    void subjectChanged();

private:
    enum class Subject { Nothing, Text, Spans, Members };

    void followFocus(QWidget* focus);
    void followClipboard();
    Subject subject() const;
    void updateActions();
    /// A command that has a text box do what `key` does, and elsewhere settles the document and runs `edit`.
    QAction* makeEdit(ActionRegistry& actions, const QString& name, const QString& text,
                      const QList<QKeySequence>& shortcuts, QKeySequence::StandardKey key,
                      void (EditCommands::*edit)());
    void pressInText(QKeySequence::StandardKey key);

    void cut();
    void copy();
    void paste();
    void pasteRelative();
    void duplicate();
    void remove();
    /// Whole frames if they are selected, and otherwise whole spans.
    void removeFromScore(const QString& title);
    void selectAll();

    QWidget* m_window;
    views::Document& m_document;
    media::MediaCache& m_media;
    views::CastView& m_cast;
    QPointer<QWidget> m_focus; ///< Where the keyboard was before any menu took it.
    QUuid m_movieIdentity; ///< Tells excerpts of this movie from those of one that was open before.
    bool m_canPaste = false;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_cut;
    QAction* m_copy;
    QAction* m_paste;
    QAction* m_pasteRelative;
    QAction* m_duplicate;
    QAction* m_delete;
    QAction* m_selectAll;
};

} // namespace footlight::app
