#pragma once

#include <QImage>
#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QKeyEvent;
class QMenu;
class QToolBar;

namespace footlight::views {

class Document;
class PaintSession;
class PaintTools;
class PaintView;

/// The commands of the Paint window.
class PaintActions : public QObject {
    Q_OBJECT

public:
    /// Fills the bar, with the box for the picture's name among its buttons.
    PaintActions(Document& document, PaintView& view, QToolBar* bar, QWidget* nameBox);

    QMenu* menu() const { return m_menu; }
    QList<QAction*> editActions() const { return m_editActions; }
    QAction* swapColors() const { return m_swapColors; }
    bool showsStage() const;
    /// Null for a key that is not Paint's.
    QAction* commandFor(const QKeyEvent& event) const;

signals:
    void canvasSizeRequested();
    void showsStageChanged();

private:
    /// Without `isPossible`, it is enabled while there is a picture to paint.
    QAction* addCommand(QMenu* menu, const QString& name, const QString& iconName, const QString& text,
                        const QList<QKeySequence>& keys, const std::function<void()>& trigger,
                        const std::function<bool()>& isPossible = {});
    QAction* addToolCommands();
    void addMemberCommands(QToolBar* bar, QWidget* nameBox);
    void addPictureCommands(QToolBar* bar);
    void addViewCommands(QToolBar* bar);
    void addEditCommands();
    void copy();
    void paste();

    Document& m_document;
    PaintView& m_view;
    PaintSession* m_session;
    PaintTools* m_tools;
    QMenu* m_menu;
    QAction* m_swapColors = nullptr;
    QAction* m_showsStage = nullptr;
    QList<QAction*> m_editActions;
    QList<QAction*> m_commands;
    QImage m_copied;
    QPoint m_copiedFrom; ///< From the registration point, so that it is pasted in the same place in another pose.
};

} // namespace footlight::views
