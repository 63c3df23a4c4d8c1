#pragma once

#include "model/base/Ids.h"

#include <QWidget>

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
class PaintActions;
class PaintCanvas;
class PaintSession;
class PaintTools;

/// The Paint window. Its commands' keys work only while it has the keyboard, and then come before the
/// window's own.
class PaintView : public QWidget {
    Q_OBJECT

public:
    PaintView(Document& document, media::MediaCache& media, QWidget* parent = nullptr);
    ~PaintView() override;

    PaintSession& session() const { return *m_session; }
    PaintTools& tools() const { return *m_tools; }
    PaintCanvas& canvas() const { return *m_canvas; }
    /// The commands for the Paint menu.
    QMenu* menu() const;
    /// Cut, Copy and the like, for the Edit menu while the canvas has the keyboard. They start out hidden.
    QList<QAction*> editActions() const;

    /// Adds a blank picture to the cast and opens it. It takes after the one being painted, if any.
    void addBlankPicture();
    void duplicatePicture();
    /// Takes the stage in, to be seen beside the picture.
    void showBeside(QWidget* stage);

signals:
    void canvasSizeRequested();
    void shownChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut(QToolBar* bar);
    void showSession();
    void addAndOpen(const QString& title, const movie::Member& picture, const QString& name);
    void commitName();

    Document& m_document;
    PaintSession* m_session;
    PaintTools* m_tools;
    PaintCanvas* m_canvas;
    QSplitter* m_splitter;
    QLineEdit* m_name;
    QLabel* m_size;
    QLabel* m_notice;
    QWidget* m_invitation;
    PaintActions* m_actions = nullptr;
};

} // namespace footlight::views
