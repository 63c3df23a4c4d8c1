#include "app/editor/PaintCommands.h"

#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/MenuLetters.h"
#include "app/editor/Workspace.h"
#include "dialogs/FormDialog.h"
#include "views/Icons.h"
#include "views/cast/CastView.h"
#include "views/paint/PaintCanvas.h"
#include "views/paint/PaintSession.h"
#include "views/paint/PaintTools.h"
#include "views/paint/PaintView.h"
#include "views/paint/PictureEdits.h"

#include <QApplication>
#include <QMenuBar>

namespace footlight::app {

namespace {

class PaintCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::PaintCommands)

public:
    static void askCanvasSize(MainWindow& window)
    {
        window.document().finishTyping();
        const views::PaintSession& session = window.workspace().panels().paint->session();
        auto* dialog = new dialogs::FormDialog(
            window.document(), window.media(),
            {.heading = QString::fromStdString(session.member()->displayName()),
             .note = tr("Adds transparent pixels or cuts some off. The registration point stays on its pixel."),
             .undoTitle = tr("Canvas Size"),
             .subject = views::canvasSizeSubject(session.movie(), session.memberId(), session.art())},
            &window);
        dialog->setObjectName("canvasSizeDialog");
        dialog->setWindowTitle(tr("Canvas Size"));
        dialog->open();
    }

    /// While the picture has the keyboard, its Cut, Copy and the like stand in the Edit menu for those of their names.
    static void shareEditMenu(MainWindow& window, views::PaintView& paint)
    {
        QMenu* menu = menuNamed(window, "edit");
        for (QAction* own : paint.editActions()) {
            auto* usual = window.findChild<QAction*>(own->objectName().section(u'-', 1));
            menu->insertAction(usual, own);
            QObject::connect(qApp, &QApplication::focusChanged, usual,
                             [own, usual, canvas = &paint.canvas()](QWidget*, QWidget* focus) {
                                 if (!focus || qobject_cast<QMenuBar*>(focus) || qobject_cast<QMenu*>(focus))
                                     return;
                                 own->setVisible(focus == canvas);
                                 usual->setVisible(!own->isVisible());
                             });
        }
    }
};

} // namespace

void addPaintCommands(MainWindow& window)
{
    Workspace& workspace = window.workspace();
    views::PaintView* paint = workspace.panels().paint;
    window.menuBar()->insertMenu(menuNamed(window, "tools")->menuAction(), paint->menu());
    PaintCommands::shareEditMenu(window, *paint);
    keepLettersForMenus(window);

    QAction* add = makeAction(paint, "new-picture", PaintCommands::tr("New P&icture"), {}, [paint, &workspace] {
        paint->addBlankPicture();
        workspace.showPaint();
    });
    add->setIcon(views::icon("bitmap"));
    QMenu* insert = menuNamed(window, "insert");
    insert->insertAction(insert->actions().value(0), add);

    QObject::connect(paint, &views::PaintView::canvasSizeRequested, &window,
                     [&window] { PaintCommands::askCanvasSize(window); });
    QObject::connect(&paint->tools(), &views::PaintTools::toolChanged, &workspace,
                     [&workspace] { workspace.showPaint(); });
    QObject::connect(workspace.panels().cast, &views::CastView::editRequested, &workspace, [&window](MemberId id) {
        if (const movie::Member* member = window.document().movie().member(id); member && member->as<movie::Bitmap>())
            window.workspace().showPaint(id);
    });
}

} // namespace footlight::app
