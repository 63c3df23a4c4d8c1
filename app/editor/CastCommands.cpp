#include "app/editor/CastCommands.h"

#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Workspace.h"
#include "model/media/Import.h"
#include "views/cast/CastView.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace footlight::app {

namespace {

struct CastCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::CastCommands)
public:
    static void chooseAndImport(MainWindow& window);
};

void CastCommands::chooseAndImport(MainWindow& window)
{
    const auto patterns = [](MemberType type) { return media::importPatterns(type).join(u' '); };
    const QString filters
        = tr("Pictures, sounds and scripts (%1 %2 %3);;Pictures (%1);;Sounds (%2);;Scripts (%3);;All files (*)")
              .arg(patterns(MemberType::Bitmap), patterns(MemberType::Sound), patterns(MemberType::Script));
    QSettings settings;
    const QStringList files
        = QFileDialog::getOpenFileNames(&window, tr("Import"), settings.value("importFolder").toString(), filters);
    if (files.isEmpty())
        return;
    settings.setValue("importFolder", QFileInfo(files.front()).path());
    Workspace::reveal(window.workspace().panels().cast);
    window.workspace().panels().cast->import({.files = files});
}

} // namespace

void addCastCommands(MainWindow& window)
{
    QMenu* file = menuNamed(window, "file");
    QAction* import = makeAction(file, "import", CastCommands::tr("&Import…"), {Qt::CTRL | Qt::Key_R},
                                 [&window] { CastCommands::chooseAndImport(window); });
    file->insertAction(window.findChild<QAction*>("movie"), import);
    QObject::connect(window.workspace().panels().cast, &views::CastView::importRequested, import, &QAction::trigger);
}

} // namespace footlight::app
