#include "dialogs/CueDialog.h"

#include "model/movie/score/CueEdits.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace footlight::dialogs {

CueDialog::CueDialog(views::Document& document, Titles titles, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_titles(std::move(titles))
    , m_column(new QVBoxLayout(this))
    , m_heading(views::wrappingLabel(QStringLiteral("dialogHeading"), this))
    , m_problem(views::problemLabel(QStringLiteral("dialogProblem"), this))
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_titles.window);
    views::embolden(m_heading);
    m_column->setSpacing(12);
    m_column->addWidget(m_heading);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &views::Document::wasReset, this, &QDialog::reject);
}

void CueDialog::accept()
{
    finishWith(m_titles.set, edited());
}

const movie::Movie& CueDialog::movie() const
{
    return m_document.settledMovie();
}

void CueDialog::setBody(QLayout* body)
{
    m_column->addLayout(body, 1);
    m_column->addWidget(m_problem);
    // Parenting it again puts the buttons last in the order of Tab.
    m_buttons->setParent(nullptr);
    m_column->addWidget(m_buttons);
}

void CueDialog::setHeading(const QString& text)
{
    m_heading->setText(text);
}

void CueDialog::setCell(movie::Cell cell)
{
    m_cell = cell;
    if (!m_remove) {
        m_remove = m_buttons->addButton(tr("&Remove"), QDialogButtonBox::ResetRole);
        m_remove->setObjectName(QStringLiteral("removeCue"));
        m_remove->setAutoDefault(false);
        connect(m_remove, &QPushButton::clicked, this,
                [this] { finishWith(m_titles.remove, movie::removeCue(movie(), m_cell)); });
    }
    m_remove->setEnabled(movie().score().spanAt(cell.channel, cell.frame) != nullptr);
}

QString CueDialog::framesOfCell() const
{
    const movie::Span* span = movie().score().spanAt(m_cell.channel, m_cell.frame);
    return span && span->length() > 1 ? tr("frames %1–%2").arg(span->start).arg(span->end)
                                      : tr("frame %1").arg(m_cell.frame);
}

void CueDialog::setAcceptable(bool isAcceptable)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isAcceptable);
}

void CueDialog::finishWith(const QString& title, const Result<movie::Movie>& result)
{
    views::showOrHide(m_problem, QString::fromStdString(result.error().message));
    if (result && m_document.apply(title, result))
        QDialog::accept();
}

} // namespace footlight::dialogs
