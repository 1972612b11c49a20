"""A page for each place away from the mat. Every button plays the prompt's own options."""

from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.modes.campaign.fork import Fork
from wylemuir_sim.rules.modes.campaign.gifts import KeptWater, Nest, Spring
from wylemuir_sim.rules.modes.campaign.healer import Healer
from wylemuir_sim.rules.modes.campaign.merchant import Merchant
from wylemuir_sim.rules.modes.campaign.resolution import Cleared
from wylemuir_sim.rules.modes.campaign.setup_phase import PickMat
from wylemuir_sim.rules.modes.campaign.spellbook import Spellbook
from wylemuir_sim.ui.campaign.stages.fork import ForkStage
from wylemuir_sim.ui.campaign.stages.gifts import KeptWaterStage, NestStage, SpringStage
from wylemuir_sim.ui.campaign.stages.healer import HealerStage
from wylemuir_sim.ui.campaign.stages.mats import MatStage
from wylemuir_sim.ui.campaign.stages.merchant import MerchantStage
from wylemuir_sim.ui.campaign.stages.spellbook import SpellbookStage
from wylemuir_sim.ui.campaign.stages.spoils import SpoilsStage
from wylemuir_sim.ui.campaign.stages.stage import Stage

STAGES: dict[type[Step], type[Stage]] = {
    Spellbook: SpellbookStage,
    PickMat: MatStage,
    Cleared: SpoilsStage,
    Merchant: MerchantStage,
    Healer: HealerStage,
    Spring: SpringStage,
    KeptWater: KeptWaterStage,
    Nest: NestStage,
    Fork: ForkStage,
}
