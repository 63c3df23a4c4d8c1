#include "app/editor/StageBanner.h"

#include "model/movie/Movie.h"
#include "views/Icons.h"
#include "views/canvas/Marks.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace footlight::app {

StageBanner::StageBanner(QWidget* parent)
    : QWidget(parent)
    , m_place(new QLabel(this))
    , m_message(new QLabel(this))
{
    setObjectName("errorBanner");
    m_place->setObjectName("errorPlace");
    m_message->setObjectName("errorMessage");
    for (QLabel* label : {m_place, m_message}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QFont bold;
    bold.setBold(true);
    m_place->setFont(bold);

    auto* showLine = new QPushButton(views::icon("script"), tr("Show Line"), this);
    showLine->setObjectName("showErrorLine");
    connect(showLine, &QPushButton::clicked, this,
            [this] { emit scriptRequested(m_error.member, m_error.line, m_error.column); });
    m_showLine = showLine;
    auto* dismiss = new QToolButton(this);
    dismiss->setObjectName("dismissError");
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setIcon(views::icon("close"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 8, 8, 8);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_place, 0, 0);
    grid->addWidget(m_message, 1, 0);
    grid->addWidget(showLine, 0, 1, 2, 1);
    grid->addWidget(dismiss, 0, 2, 2, 1);
    grid->setColumnStretch(0, 1);
    hide();
}

void StageBanner::showErrors(const movie::Movie& movie, const std::vector<Diagnostic>& errors)
{
    if (errors.empty())
        return;
    m_error = errors.front();
    const movie::Member* script = movie.member(m_error.member);
    QStringList place{script ? tr("Error in “%1”").arg(QString::fromStdString(script->displayName())) : tr("Error")};
    if (m_error.line > 0)
        place << tr("line %1").arg(m_error.line);
    if (m_error.channel > 0)
        place << tr("sprite %1").arg(m_error.channel);
    if (m_error.frame > 0)
        place << tr("frame %1").arg(m_error.frame);
    if (errors.size() > 1)
        place << tr("and %1 more in the Message window").arg(errors.size() - 1);
    m_place->setText(place.join(u", "));
    // The Message window has it whole; here it must leave room for the stage.
    m_message->setText(fontMetrics().elidedText(QString::fromStdString(m_error.message).simplified(), Qt::ElideRight,
                                                200 * fontMetrics().averageCharWidth()));
    m_showLine->setVisible(script != nullptr);
    show();
}

void StageBanner::forgetErrorsIn(const std::vector<MemberId>& changed)
{
    if (std::ranges::find(changed, m_error.member) != changed.end())
        hide();
}

void StageBanner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), views::mixed(palette().color(QPalette::Window), views::refusalColor, 0.2));
    painter.fillRect(0, 0, 4, height(), views::refusalColor);
}

} // namespace footlight::app
