#include "app/editor/commands/PaintCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/commands/MenuLetters.h"
#include "app/editor/workspace/Workspace.h"
#include "dialogs/FormDialog.h"
#include "model/media/MediaCache.h"
#include "views/cast/CastView.h"
#include "views/common/Icons.h"
#include "views/document/Document.h"
#include "views/paint/PaintCanvas.h"
#include "views/paint/PaintSession.h"
#include "views/paint/PaintTools.h"
#include "views/paint/PaintView.h"
#include "views/paint/PictureEdits.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace footlight::app {

namespace {

class PaintCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::PaintCommands)

public:
    static void askCanvasSize(views::Document& document, media::MediaCache& media, const views::PaintSession& session,
                              QWidget& window)
    {
        document.finishTyping();
        auto* dialog = new dialogs::FormDialog(
            document, media,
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
    static void shareEditMenu(ActionRegistry& actions, views::PaintView& paint)
    {
        for (QAction* own : paint.editActions()) {
            actions.adopt(own->objectName(), {own});
            QAction* usual = actions.action(own->objectName().section(u'-', 1));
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

void addPaintCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                      Workspace& workspace, QMainWindow& window)
{
    views::PaintView* paint = workspace.panels().paint;
    actions.adopt("paint-commands", paint->menu());
    PaintCommands::shareEditMenu(actions, *paint);
    keepLettersForMenus(window);

    QAction* add = actions.add(paint, "new-picture", PaintCommands::tr("New P&icture"), {}, [paint, &workspace] {
        paint->addBlankPicture();
        workspace.showPaint();
    });
    add->setIcon(views::icon("bitmap"));

    QObject::connect(paint, &views::PaintView::canvasSizeRequested, &window,
                     [&, paint] { PaintCommands::askCanvasSize(document, media, paint->session(), window); });
    QObject::connect(&paint->tools(), &views::PaintTools::toolChanged, &workspace,
                     [&workspace] { workspace.showPaint(); });
    QObject::connect(
        workspace.panels().cast, &views::CastView::editRequested, &workspace, [&document, &workspace](MemberId id) {
            if (const movie::Member* member = document.movie().member(id); member && member->as<movie::Bitmap>())
                workspace.showPaint(id);
        });
}

} // namespace footlight::app
