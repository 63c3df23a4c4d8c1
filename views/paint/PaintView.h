#pragma once

#include "model/base/Ids.h"

#include <QImage>
#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;
class QMenu;
class QSplitter;
class QToolBar;

namespace footlight::media {
class MediaCache;
}

namespace footlight::movie {
struct Member;
}

namespace footlight::views {

class Document;
class PaintCanvas;
class PaintSession;
class PaintTools;

/// The Paint window, and its commands. Their keys work only while it has the keyboard, and then come before the
/// window's own.
class PaintView : public QWidget {
    Q_OBJECT

public:
    PaintView(Document& document, media::MediaCache& media, QWidget* parent = nullptr);

    PaintSession& session() const { return *m_session; }
    PaintTools& tools() const { return *m_tools; }
    PaintCanvas& canvas() const { return *m_canvas; }
    /// The commands for the Paint menu.
    QMenu* menu() const { return m_menu; }
    /// Cut, Copy and the like, for the Edit menu while the canvas has the keyboard. They start out hidden.
    QList<QAction*> editActions() const { return m_editActions; }

    /// Adds a blank picture to the cast and opens it. It takes after the one being painted, if any.
    void addBlankPicture();
    /// Takes the stage in, to be seen beside the picture.
    void showBeside(QWidget* stage);

signals:
    void canvasSizeRequested();
    void shownChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Without `isPossible`, it is enabled while there is a picture to paint.
    QAction* addCommand(QMenu* menu, const QString& name, const QString& iconName, const QString& text,
                        const QList<QKeySequence>& keys, const std::function<void()>& trigger,
                        const std::function<bool()>& isPossible = {});
    void addMemberCommands(QToolBar* bar);
    void addPictureCommands(QToolBar* bar);
    void addViewCommands(QToolBar* bar);
    void addEditCommands();
    QAction* addToolCommands();
    void layOut(QToolBar* bar, QAction* swapColors);
    QAction* commandFor(const QKeyEvent& event) const;
    void showSession();
    void addAndOpen(const QString& title, const movie::Member& picture, const QString& name);
    void commitName();
    void copy();
    void paste();

    Document& m_document;
    PaintSession* m_session;
    PaintTools* m_tools;
    PaintCanvas* m_canvas;
    QMenu* m_menu;
    QSplitter* m_splitter;
    QLineEdit* m_name;
    QLabel* m_size;
    QLabel* m_notice;
    QWidget* m_invitation;
    QAction* m_showsStage = nullptr;
    QList<QAction*> m_editActions;
    QList<QAction*> m_commands;
    QImage m_copied;
    QPoint m_copiedFrom; ///< From the registration point, so that it is pasted in the same place in another pose.
};

} // namespace footlight::views
