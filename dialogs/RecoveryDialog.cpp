#include "dialogs/RecoveryDialog.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace footlight::dialogs {

RecoveryDialog::RecoveryDialog(std::vector<storage::RecoveryNote> copies, QWidget* parent)
    : QDialog(parent)
    , m_copies(std::move(copies))
    , m_list(new QListWidget(this))
{
    setObjectName("recoveryDialog");
    setWindowTitle(tr("Recover Unsaved Work"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* heading = views::wrappingLabel("recoveryHeading", this);
    views::embolden(heading);
    heading->setText(tr("Footlight closed before this work was saved."));
    QLabel* note = views::noteLabel("recoveryNote", this);
    note->setText(tr("A copy is kept until you save it or discard it. Recovering does not change any file of yours."));

    m_list->setAccessibleName(tr("Unsaved movies"));
    m_list->setIconSize({28, 28});
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const storage::RecoveryNote& copy : m_copies) {
        const QString title = tr("%1, as it was on %2")
                                  .arg(copy.name.isEmpty() ? tr("Untitled") : copy.name,
                                       locale().toString(copy.time, QLocale::ShortFormat));
        const QString place = copy.home.isEmpty() ? tr("Never saved") : QDir::toNativeSeparators(copy.home);
        m_list->addItem(new QListWidgetItem(views::icon("movie"), title + QChar::LineSeparator + place));
    }
    m_list->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox(this);
    QPushButton* recover = buttons->addButton(tr("&Recover"), QDialogButtonBox::AcceptRole);
    QPushButton* discard = buttons->addButton(tr("&Discard…"), QDialogButtonBox::DestructiveRole);
    buttons->addButton(tr("Decide &Later"), QDialogButtonBox::RejectRole);
    discard->setObjectName("discardCopy");
    connect(discard, &QPushButton::clicked, this, &RecoveryDialog::askToDiscard);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] { emit chosen(m_copies.at(m_list->currentRow())); });

    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{heading, note, m_list, buttons})
        column->addWidget(part);
    recover->setDefault(true);
    resize(520, 260);
}

void RecoveryDialog::askToDiscard()
{
    QMessageBox box(QMessageBox::Warning, windowTitle(), tr("Discard this work for good?"),
                    QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setObjectName("message");
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() != QMessageBox::Discard)
        return;
    const int row = m_list->currentRow();
    if (const storage::RecoveryCopy copy(m_copies.at(row).folder); copy.isHeld())
        copy.discard();
    m_copies.erase(m_copies.begin() + row);
    delete m_list->takeItem(row);
    if (m_copies.empty())
        reject();
}

} // namespace footlight::dialogs
